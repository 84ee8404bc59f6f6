"""An arena's results as JSON, as text and as a web page."""
