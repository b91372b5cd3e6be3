/** @type {typeof import("../en/problems.js").problems} */
export const problems = {
  atRow: "{field}, elemento {row}",
  notANumber: "{field}: qui serve solo un numero, per esempio 2.5.",
  notWhole: "{field}: serve un numero intero, non {value}.",
  billions: "{value} miliardi",
  negative: "{field}: il valore non può essere negativo, e qui è {value}.",
  notPositive: "{field}: il valore deve essere maggiore di 0, e qui è {value}.",
  tooSmall: "{field}: {value} è troppo piccolo. Il minimo è {min}.",
  tooLarge: "{field}: {value} è troppo grande. Il massimo è {max}.",
  notAProbability: "{field}: una probabilità sta tra 0 e 1, esclusi gli estremi, per esempio 0.94; qui è {value}.",
  thousands: "{field}: «{value}» si può leggere in due modi. Quale intendi?",
  notAbove: "{field}: {value} deve superare l'estremo inferiore, {min}.",
  tooNarrow:
    "{field}: {value} è troppo vicino all'estremo inferiore, {min}. Devono differire di almeno un milionesimo.",
  notAName: "{field}: qui serve un nome.",
  notAList: "{field}: qui serve un elenco.",
  notAnObject: "{field}: qui serve un oggetto.",
  notARegion: "{field}: servono due numeri, prima il minore.",
  gridAtZero: "{field}: in 0 la densità è infinita. Fai partire la griglia poco sopra lo 0.",
  gridOutside:
    "{field}: in tutti i punti della griglia il prodotto è 0. Spostala dove la distribuzione a priori ammette dei valori.",
  noSuchValue: "{field}: con questi dati e questa distribuzione a priori il valore non esiste.",
  notARange: "{field}: servono due numeri, prima il minore, per esempio 0 10.",
  logarithmic: "{field}: questo asse è logaritmico, quindi deve partire sopra lo 0.",
  notAHeight: "{field}: serve un numero di pixel, almeno {min}.",
  notDigits: "{field}: serve un numero intero da 0 a {max}.",
  notForFigure: "{field}: questa figura non prevede questo attributo.",
  misspelt: "{field}: questo attributo non esiste. Intendevi «{choices}»?",
  notJson: "{field}: questo non è JSON valido.",
  missing: "{field}: manca questo valore.",
  unknownKey: "{field}: questa chiave non esiste, oppure non va insieme alle altre.",
  unknownChoice: "{field}: scegli tra {choices}.",
  conflict: "{field}: non si può usare insieme a {choices}.",
  otherMethod: "{field}: questa opzione appartiene al metodo {choices}.",
  outsideSupport: "{field}: la distribuzione a priori esclude {value}. Parti da un valore tra {min} e {max}.",
  impliedShape:
    "{field}: con questi valori la distribuzione a priori è troppo stretta o troppo larga. La forma sarebbe {value}, e deve stare tra {min} e {max}.",
  impliedRate:
    "{field}: questi valori sono troppo grandi o troppo piccoli. Il parametro b sarebbe {value}, e deve stare tra {min} e {max}.",
  wrongLength: "{field}: ci sono {value} valori per {max} conteggi. Ne serve uno per conteggio.",
  eventsWithoutExposure: "{field}: un conteggio di {value} è impossibile con esposizione 0.",
  eventsWithoutObservations: "{field}: una somma di {value} è impossibile senza osservazioni.",
  tooManyObservations: "{field}: le osservazioni sono {value} e il limite è {max}.",
  sumTooLarge: "{field}: la somma dei conteggi è {value} e il limite è {max}.",
  tooManyDraws: "{field}: in tutto fanno {value} campioni, riscaldamento compreso, e il limite è {max}.",
  noDraws: "{field}: non ci sono campioni.",
  unevenChains: "{field}: le catene devono avere tutte la stessa lunghezza.",
  notAwaited: "{field}: questa è una promise. Va preceduta da await.",
  needsCounts: "{field}: questo modello richiede i singoli conteggi, non solo il totale.",
  imprecise:
    "Con questi valori un integrale non si può calcolare con precisione, quindi non diamo alcun risultato. Prova una distribuzione a priori meno estrema.",
  outOfMemory: "La memoria del dispositivo è esaurita. Riduci i campioni o i dati, oppure chiudi altre schede.",
  unreadable: "Non è stato possibile leggere il file. Se è stato modificato o spostato, sceglilo di nuovo.",
  linkDamaged: "Questo link è danneggiato o incompleto. Al suo posto vedi l'esempio del capitolo.",
  linkTooLarge: "Questo link supera il limite di {max} caratteri. Al suo posto vedi l'esempio del capitolo.",
  linkTooNew: "Questo link viene da una versione più recente di Poisson Lab. Al suo posto vedi l'esempio del capitolo.",
  tooLargeForLink:
    "Questi dati sono troppi per un link (al massimo {max} caratteri). Salva invece la pagina come file.",
  workerBlocked:
    "Questo sito impedisce a Poisson Lab di avviare il suo worker. La content security policy deve consentire worker-src blob:.",
  wasmBlocked:
    "Questo sito impedisce a Poisson Lab di eseguire WebAssembly. La content security policy deve consentire script-src 'wasm-unsafe-eval'.",
  oldBrowser:
    "Questo browser è troppo vecchio, oppure ha WebAssembly disattivato. Poisson Lab richiede almeno Chrome 111, Firefox 113 o Safari 16.4.",
  internal:
    "Il calcolo si è interrotto per un errore imprevisto. I tuoi dati sono ancora qui: cambia un valore per riprovare.",
};
