"""Reading the spreadsheets that clubs keep, and writing our own.

A file becomes `grids` of text. For each, `layouts` finds the `columns` by their `headings` or their
shape, `rows` picks out the games, and `games` settles them in the `units` that add up. `reading`
runs all that, `matching` compares the games with what is stored, and `importing` stores them.
"""
