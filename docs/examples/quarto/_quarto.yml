# Run: quarto add poisson-lab-quarto.zip, then quarto render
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
