"""What enemies do: spawn, hunt and attack."""
