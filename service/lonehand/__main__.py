"""`python -m lonehand`."""

from lonehand.cli import main

if __name__ == "__main__":
    main(prog_name="lonehand")
