"""The first layer: what is on the table. It changes nothing by itself."""
