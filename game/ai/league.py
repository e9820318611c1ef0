"""`python -m game.ai.league`, as the first release offered it."""

from game.ai.simulation.league import league

if __name__ == "__main__":
    league()
