"""Tournaments and club nights: who has entered, who sits where, and who leads."""
