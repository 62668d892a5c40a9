"""The ways in: the command line, pytest, nbgrader and Gradescope. All use one plug-in, so they agree."""
