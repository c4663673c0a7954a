"""The mistakes that recur, with their evidence, their fixes and their effect. They need no learner."""
