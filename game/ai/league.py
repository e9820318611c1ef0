"""`python -m game.ai.league`, as the first release offered it."""

from game.cli.league import league

if __name__ == "__main__":
    league()
