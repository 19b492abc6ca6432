"""The strong player: every move by its expected worth. docs/computers.md has the outline."""
