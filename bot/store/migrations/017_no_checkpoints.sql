-- A season is always counted again from its first result.
DROP TABLE checkpoint_careers;
DROP TABLE checkpoints;
