title: Poisson Lab
author: Poisson Lab
quarto-required: ">=1.4.0"
contributes:
  shortcodes:
    - shortcodes.lua
