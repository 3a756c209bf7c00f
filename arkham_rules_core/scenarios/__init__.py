"""Parses, runs, varies and judges scenarios, for Sybil, Sphinx, the command line and browsers.

Only `markdown`, which reads files, needs more than the standard library and networkx.
"""

from .judge import Failure, check
from .prompts import ScenarioError
from .runner import Run, run, run_all
from .scenario import Scenario

__all__ = ["Failure", "Run", "Scenario", "ScenarioError", "check", "run", "run_all"]
