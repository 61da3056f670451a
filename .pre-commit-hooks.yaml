- id: chartlore-lint
  name: chartlore lint
  description: Draws Vega-Lite charts and finds what is wrong with them, and checks Gosling specs.
  entry: chartlore lint
  language: system
  files: \.(vl\.json|gos\.json|ipynb)$
  require_serial: true # it uses all cores by itself
