"""Set up if need be, and play. Arguments go to gridgames."""

import sys

import environment

environment.prepare()
environment.run("-m", "gridgames", *sys.argv[1:])
