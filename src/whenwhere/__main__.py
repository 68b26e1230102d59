"""`python -m whenwhere`, for launchers such as torchrun."""

from whenwhere.cli.app import main

main()
