# The exported R script uses no package: posterior is here to load the CSV of draws.
channels: [conda-forge, nodefaults]
dependencies:
  - r-base=4
  - r-posterior
