"""The course of first battles: a `coach` advises an order, and `pointer` finds the next click
towards it. The words and the forces are in assets/course.
"""
