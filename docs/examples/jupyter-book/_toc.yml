format: jb-book
root: index
chapters:
  - file: mcmc
