ab:
  min_precision: 95%
