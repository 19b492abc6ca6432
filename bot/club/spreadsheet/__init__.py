"""Reading the spreadsheets that clubs keep, and writing our own.

A file becomes `grids` of text. For each, `layouts` finds the `columns` by their `headings`, their
shape or the `roles` that a manager gave them, and `rows` picks out the lines that become `drafts`.
`meanings` says what their figures prove or may be, in which `units` or as which `series`, and
`games` settles them. `reading` runs all that, from a manager's `answers` to the file's `contents`.
`matching` compares the games with what is stored, and `importing` stores them.
"""
