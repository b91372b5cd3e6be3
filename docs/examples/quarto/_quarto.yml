# Put poisson-lab.js beside this file, then run: quarto render
project:
  type: website
website:
  title: Il modello Gamma-Poisson
  navbar:
    search: true
lang: it
format:
  html:
    theme:
      light: cosmo
      dark: darkly
