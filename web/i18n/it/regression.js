// The regression, and what leads to it.
export const regression = {
  intro:
    "Finora un solo λ valeva per tutti i conteggi. Se il tasso cambia nel tempo o tra condizioni, ogni conteggio ha il suo, che dipende da un predittore x. La retta si traccia sul logaritmo del tasso, che così resta positivo:",
  reading:
    "Sommare β₁ al logaritmo significa moltiplicare il tasso per exp(β₁), il rapporto tra tassi: se vale 1, x non ha effetto. I coefficienti hanno distribuzioni a priori normali, che non sono coniugate: qui MCMC non è più un controllo, ma il modo di ottenere la risposta.",
  tryIt:
    "Riduci la deviazione standard a priori della pendenza: i dati resistono a lungo, poi la curva si appiattisce. La fascia stretta dice dov'è il tasso; quella larga, dove cadrà un nuovo conteggio.",
  useExample: "Usa l'esempio dei conteggi annuali",
  toAnalysis: "Continua nell'analisi",
  rises:
    "I conteggi crescono con il loro ordine: un solo tasso non li descrive, e la tendenza può sembrare sovradispersione.",
  falls:
    "I conteggi calano con il loro ordine: un solo tasso non li descrive, e la tendenza può sembrare sovradispersione.",
  toTrend: "Stima la tendenza",
  repeats:
    "La colonna “{column}” ha {people} identificativi su {rows} righe. Se sono le stesse persone, le righe non sono indipendenti, come questo risultato presuppone.",
  sameRows:
    "Le due colonne hanno gli stessi identificativi (“{column}”). Se sono le stesse persone, i gruppi non sono indipendenti, come questo risultato presuppone.",
  toPaired: "Usa il modello per misure ripetute",
  condition: "condizione",
  order: "ordine",
  byOrder: "Il predittore è l'ordine dei conteggi. Per usarne altri serve una tabella, con una colonna per ciascuno.",
  interactions: "Interazioni",
  coefficient: "Coefficiente",
  parameter: "Parametro",
  focus: "Sull'asse orizzontale",
  normalPrior: "Normale, sulla scala del logaritmo del tasso.",
  centredPrior: "Vale con {centres}.",
  isDefault: "È quella predefinita, debolmente informativa.",
  toDefault: "Torna alla predefinita",
  starred: "* Coefficiente con {centres}: così la distribuzione a priori non dipende dall'origine dei predittori.",
  inBrms: "In brms:",
  fields: {
    priors: "Distribuzione a priori di “{name}”",
    mean: "Media a priori di “{name}”",
    sd: "DS a priori di “{name}”",
    "data.predictors": "Predittore “{name}”",
    coefficients: "Coefficiente “{name}”",
    reference: "Riferimento di “{name}”",
    interactions: "Interazione con “{name}”",
  },
  eachTime: "Ogni {name} moltiplica il tasso per",
  eachObservation: "Ogni osservazione successiva moltiplica il tasso per",
  eachStep: "Ogni aumento di {step} in “{name}” moltiplica il tasso per",
  level: "Passare da “{reference}” a “{this}” ({name}) moltiplica il tasso per",
  ratio: "{median} (intervallo al {level}: {interval}; probabilità che sia {side} 1: {chance}).",
  above: "maggiore di",
  below: "minore di",
  interaction: "Interazione “{name}”: un effetto moltiplica l'altro per",
  stops: "Un predittore numerico è fissato attorno alla sua media e a una deviazione standard da essa.",
  priorMisfit:
    "Con le tue distribuzioni a priori il modello resta lontano dai dati, mentre con quelle predefinite li descrive bene.",
  referenceResets:
    "Cambiare un riferimento ripristina le distribuzioni a priori dei coefficienti che cambiano significato.",
  choosePredictor: "Da che cosa può dipendere il tasso? Scegli un predittore, qui o nella tabella:",
  rowOrder: "L'ordine delle righe",
  usePredictor: "Usa “{name}” come predittore",
  toAllGroups: "Confronta tutti i gruppi con una regressione",
  withheld:
    "Restano fuori anche i predittori della regressione e le loro distribuzioni a priori, che ne contengono i nomi.",
  within: "Con {setting},",
  averaged: " e gli altri predittori alla loro media",
  onlyRate: "Il tasso è {median} (intervallo al {level}: {interval}).",
  scales: {
    participantSd:
      "Tra i partecipanti il logaritmo del tasso ha deviazione standard {median} (intervallo al {level}: {interval}).",
    inverseSqrtPhi: "La dispersione 1/√φ è {median} (intervallo al {level}: {interval}); 0 corrisponde alla Poisson.",
  },
  overdispersion:
    "Sovradispersione: attorno ai tassi stimati i conteggi variano {value} volte più di quanto una Poisson consenta, quindi gli intervalli sono troppo stretti.",
  fitted: "I dati e il tasso stimato",
  beforeData: "Che cosa prevedono le distribuzioni a priori",
  priorHelp:
    "La scala è logaritmica, e gli zeri stanno sul fondo. Le fasce dovrebbero coprire ogni valore plausibile, e pochi assurdi.",
  inOrder: "I conteggi nel loro ordine",
  description: "Il tasso va da {from} a {to}.",
  rate: "tasso",
  data: "dati",
  rateBand: "tasso ({level})",
  countBand: "nuovo conteggio ({level})",
  othersAveraged: "Gli altri predittori sono alla loro media.",
  typicalPerson: "Il tasso è quello di un partecipante tipico; la previsione riguarda un nuovo partecipante.",
  meanExposure: "I conteggi sono divisi per la loro esposizione; quello nuovo ha l'esposizione media.",
  thinned: "È disegnata solo una parte dei dati.",
  table: "I coefficienti, sulla scala del logaritmo del tasso",
  report:
    "I conteggi sono stati analizzati con una regressione bayesiana con verosimiglianza {likelihood} e legame logaritmico ({formula}).",
  people:
    "I partecipanti sono {participants}, con intercetta variabile normale, la cui deviazione standard è a priori Esponenziale(1).",
  skipped: "Righe escluse per valori mancanti o errati: {count}.",
  priorsAre: "Le distribuzioni a priori dei coefficienti sono normali (media, DS): {priors}.",
  sampled:
    "La distribuzione a posteriori è stata campionata con {method} (catene: {chains}; per catena, {warmup} passi di riscaldamento e {draws} campioni; seme {seed}): R-hat massimo {rHat}, ESS minimo {bulk} al centro e {tail} nelle code, transizioni divergenti: {divergences}. Si riportano mediane e intervalli di credibilità centrali.",
};
