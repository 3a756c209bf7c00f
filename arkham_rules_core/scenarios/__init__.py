"""Parses, runs, varies and narrates scenarios, for Sybil, Sphinx, the command line and browsers.

Only `pages`, which reads Markdown, needs more than the standard library and networkx.
"""

from .checking import Failure, check
from .runner import Run, run, run_all
from .scenario import Scenario, ScenarioError

__all__ = ["Failure", "Run", "Scenario", "ScenarioError", "check", "run", "run_all"]
