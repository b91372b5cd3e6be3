# Jupyter Book 1. Put poisson-lab.js in _static/, then run: jupyter-book build .
title: Il modello Gamma-Poisson
author: ""
only_build_toc_files: true
execute:
  execute_notebooks: "off"
sphinx:
  recursive_update: true
  config:
    language: it
    html_theme_options:
      # The arrow keys turn the page, except inside the lab.
      navigation_with_keys: true
