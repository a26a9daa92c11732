"""Set up if need be, and run the tests. Arguments go to pytest."""

import os
import sys

import environment

environment.prepare("test")
os.chdir(environment.ROOT)
environment.run("-m", "pytest", *sys.argv[1:])
