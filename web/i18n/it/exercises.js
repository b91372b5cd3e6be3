// The series of exercises, their marking and their solutions.
export const exercises = {
  list: "Gli esercizi",
  intro: "Risolti: {solved} su {all}. Scrivi almeno tre cifre significative, oppure una frazione.",
  solved: "risolto",
  check: "Controlla",
  solution: "Soluzione",
  open: "Apri nell'analisi",
  openChains: "Prova a regolare queste catene",
  answerAll: "La soluzione compare quando hai provato a rispondere a tutto.",
  following: "Esercizio successivo",
  fresh: "Nuovi numeri",
  seed: "Seme",
  cases: "Casi con dati pubblicati",
  series: {
    update: {
      title: "Aggiornare una Gamma",
      story:
        "Una psicologa conta i pensieri intrusivi che un paziente annota ogni giorno. Dai colloqui si è fatta un'idea del loro tasso λ: una Gamma di forma {shape} e tasso {rate}. In {n} giorni il diario ne riporta {counts}. Trova la distribuzione a posteriori.",
      event: "pensieri intrusivi",
      unit: "giorno",
    },
    stating: {
      title: "Da media e deviazione standard a una Gamma",
      story:
        "Un insegnante di sostegno pensa che un alunno si alzi dal banco in media {mean} volte per mattinata, ma non ne è sicuro: la sua incertezza su questo tasso ha deviazione standard {sd}. Quale Gamma esprime ciò che crede?",
      event: "alzate dal banco",
      unit: "mattinata",
    },
    exposure: {
      title: "Un tasso con esposizione",
      story:
        "In un asilo nido si contano le volte in cui un bambino indica un oggetto per mostrarlo a un adulto. Le {n} sedute durano {exposure} ore, e i gesti sono rispettivamente {counts}. La distribuzione a priori del tasso orario è una Gamma di forma {shape} e tasso {rate}. Dopo questi dati, quanti gesti all'ora ti aspetti?",
      event: "gesti",
      unit: "ora",
    },
    interval: {
      title: "Un intervallo di credibilità",
      story:
        "In un laboratorio del sonno una persona si sveglia {counts} volte in {n} notti. La distribuzione a priori del tasso per notte è una Gamma di forma {shape} e tasso {rate}. Trova l'intervallo di credibilità centrale con probabilità {probability}. Ti servono i quantili di una Gamma: in R, qgamma.",
      event: "risvegli",
      unit: "notte",
    },
    next: {
      title: "Il tasso o il prossimo conteggio?",
      story:
        "In {n} blocchi di un compito di attenzione sostenuta, una partecipante commette {counts} errori. La distribuzione a priori del tasso per blocco è una Gamma di forma {shape} e tasso {rate}. Quanto è probabile che il suo tasso superi {threshold}? E che faccia più di {threshold} errori nel prossimo blocco? In R servono pgamma e pnbinom.",
      event: "errori",
      unit: "blocco",
    },
    groups: {
      title: "Due gruppi",
      story:
        "Dopo aver studiato una lista di parole, {nA} persone rimaste sveglie tutta la notte (A) ricordano in tutto {sumA} parole che non c'erano; {nB} persone che hanno dormito (B) ne ricordano {sumB}. Ogni tasso ha come distribuzione a priori una Gamma di forma {shape} e tasso {rate}. Di quanto differiscono in media i due tassi, e quanto è probabile che quello di A sia il maggiore? Per la probabilità puoi simulare in R un milione di valori con rgamma.",
      event: "falsi ricordi",
      unit: "persona",
    },
    trace: {
      title: "Giudicare un grafico di traccia",
      story:
        "Un tesista stima con Metropolis quante volte al giorno un adolescente controlla lo specchio, e ti mostra le sue quattro catene. Che cosa gli dici?",
      event: "controlli",
      unit: "giorno",
    },
  },
  asked: {
    n: "Numero",
    sum: "Somma",
    mean: "Media",
    sd: "Deviazione standard",
    median: "Mediana",
    shape: "Parametro di forma",
    rate: "Parametro di tasso",
    lower: "{interval} {whose}: estremo inferiore",
    upper: "{interval} {whose}: estremo superiore",
    probabilityAbove: "P(λ > {threshold})",
  },
  of: { sample: "dei conteggi", prior: "a priori", posterior: "a posteriori", predictive: "del prossimo conteggio" },
  own: {
    "predictive.probabilityAbove": "P(prossimo conteggio > {threshold})",
    "groups.difference": "Media di λA − λB",
    "groups.probabilityGreater": "P(λA > λB)",
  },
  verdicts: {
    right: "Giusto.",
    wrong: "Non ancora. Ricontrolla i passaggi e riprova.",
    notANumber: "Scrivi un numero, per esempio 2.35, oppure una frazione come 47/20.",
    moreDigits: "Le cifre sono troppo poche per giudicare: scrivine almeno tre significative.",
    rounding: "Quasi: l'ultima cifra non torna. Arrotonda solo alla fine.",
    otherTail: "Questa è la probabilità del contrario: sottraila da 1.",
    scaleForRate:
      "Sembra che tu abbia usato la scala al posto del tasso. La scala è 1/b: la media di una Gamma è a/b, non a × b.",
    nForExposure:
      "Sembra che tu abbia usato il numero di osservazioni al posto dell'esposizione. Al parametro b si somma l'esposizione totale.",
    priorForgotten:
      "Sembra che tu abbia dimenticato la distribuzione a priori: questo è ciò che dicono i soli dati. Vanno sommati anche a e b.",
    dataForgotten: "Questo è il valore a priori: mancano i dati.",
    rateForCount:
      "Questo riguarda il tasso λ, ma la domanda è sul prossimo conteggio, che resterebbe casuale anche conoscendo λ. Serve la distribuzione predittiva.",
    countForRate:
      "Questo riguarda il prossimo conteggio, ma la domanda è sul tasso λ. Serve la distribuzione a posteriori.",
    otherInterval:
      "Questo è l'estremo dell'altro tipo di intervallo. Quello centrale lascia la stessa probabilità in ogni coda; quello di massima densità è il più corto.",
    oneTail: "Sembra che tu abbia messo in una sola coda tutta la probabilità che resta fuori: va divisa tra le due.",
    atLeast: "Questa è la probabilità di «almeno», che comprende la soglia. La domanda è «più di».",
    rateAsKnown:
      "Sembra che tu abbia usato una Poisson con la media a posteriori, come se λ fosse noto. La distribuzione predittiva tiene conto anche dell'incertezza su λ.",
    sdForVariance: "Sembra che tu abbia usato la deviazione standard al posto della varianza: va elevata al quadrato.",
    groupsSwapped: "Sembra che tu abbia scambiato i due gruppi.",
  },
  notQuite: "Non proprio.",
  traces: {
    fine: "Vanno bene",
    longerSteps: "I passi sono troppo corti",
    shorterSteps: "I passi sono troppo lunghi",
    betterStart: "Manca il riscaldamento",
  },
  fromMoments:
    "Una Gamma ha media μ = a/b e varianza σ² = a/b². Dividendo la prima per la seconda resta b, e da b si ricava a:",
  notes: {
    "posterior.mean": "La media di una Gamma è la forma divisa per il tasso.",
    "posterior.eti":
      "L'intervallo centrale lascia la stessa probabilità in ciascuna coda, quindi i suoi estremi sono due quantili.",
    "posterior.hdi":
      "L'intervallo di massima densità è il più corto con quella probabilità: ai suoi estremi la densità è uguale, e si trova per via numerica.",
    "predictive.probabilityAbove":
      "Il prossimo conteggio segue la distribuzione predittiva, una media di tante Poisson. Se λ ha distribuzione Gamma, è una binomiale negativa.",
    "groups.probabilityGreater": "Tra due Gamma questo integrale è una probabilità della distribuzione Beta.",
  },
};
