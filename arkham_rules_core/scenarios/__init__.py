"""Parses, runs, varies and narrates scenarios, for Sybil, Sphinx, the command line and browsers.

Only `pages`, `fences` and `lookalikes`, which read Markdown, need more than the standard library
and networkx.
"""

from .checking import Failure, check
from .prompts import ScenarioError
from .runner import Run, run, run_all
from .scenario import Scenario

__all__ = ["Failure", "Run", "Scenario", "ScenarioError", "check", "run", "run_all"]
