"""Quizzes: questions, rounds, the daily question and each learner's record."""
