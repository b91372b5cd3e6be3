// Analisi.
export const screens = {
  analysis: {
    inputs: "Dati e domanda",
    outcome: "Risultato",
    task: "Che cosa analizzare",
    tasks: { rate: "Un tasso λ", groups: "Due gruppi", poisson: "λ noto" },
    data: "Dati",
    prior: "Distribuzione a priori",
    question: "Domanda",
    questions: {
      estimate: "Stima di λ",
      above: "P(λ …)",
      next: "Prossimo conteggio",
      greater: "λA > λB?",
      difference: "Differenza",
      ratio: "Rapporto",
    },
    folds: {
      derivation: "Il calcolo, con questi numeri",
      tables: "Tabelle: a priori e a posteriori, frequenze",
      grid: "La stessa stima su una griglia",
      check: "Il modello si adatta ai dati?",
      sensitivity: "Confronta con un'altra distribuzione a priori",
      sampling: "La stessa stima con MCMC",
      code: "Esporta: Python, R, Stan e CSV",
      eachGroup: "La stima di ciascun gruppo",
    },
    exampleMark: "Esempio: {title}",
    simulatedMark: "Dati simulati",
    multiply: "Moltiplichiamo la verosimiglianza per la densità a priori, tenendo solo i fattori che contengono λ:",
    contrast:
      "I due tassi sono indipendenti, quindi il confronto si ottiene integrando sulle due distribuzioni a posteriori, senza campioni.",
  },
};
