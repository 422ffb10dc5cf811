"""What every display says of a match. Emphasis and notation are marked as in Markdown."""
