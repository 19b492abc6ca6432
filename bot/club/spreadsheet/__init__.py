"""Reading the spreadsheets that clubs keep, and writing our own."""
