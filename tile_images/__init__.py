"""The tile pictures, and the script that draws them."""
