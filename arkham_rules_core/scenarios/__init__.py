"""Parses, runs, varies and narrates scenarios, for Sybil, Sphinx, the command line and browsers.

Only the modules that read files, such as `pages`, need more than the standard library and networkx.
"""

from .checking import Failure, check
from .prompts import ScenarioError
from .runner import Run, run, run_all
from .scenario import Scenario

__all__ = ["Failure", "Run", "Scenario", "ScenarioError", "check", "run", "run_all"]
