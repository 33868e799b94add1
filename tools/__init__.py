"""Commands for the course's authors. Run each from the checkout as `python -m tools.NAME`."""
