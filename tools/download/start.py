"""What both programs in the download run."""

from multiprocessing import freeze_support

from game.cli.main import main

if __name__ == "__main__":
    freeze_support()  # or each process of `simulate --jobs` would start the game
    main(prog_name="headsdown")
