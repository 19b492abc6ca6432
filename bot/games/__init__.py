"""Running games: seats, clocks, standing orders, and what each person should now see."""
