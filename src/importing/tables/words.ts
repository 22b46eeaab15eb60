import { LIMITS } from '../../study/limits';

// What headers and names tend to say, in several languages. Words rank the readings that the cells allow, and may
// call for the screen. They never decide a result that comes at once.

/** Splits at changes of case and at digits, and parts "self" and "proxy" from a word they are joined to. */
const WORD =
  /self|proxy|\p{Lu}?\p{Ll}+?(?=self|proxy)|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{L}+/gu;

export interface Word {
  /** In lower case, without accents. */
  text: string;
  from: number;
  to: number;
}

export function wordsOf(header: string): Word[] {
  return Array.from(header.slice(0, 300).matchAll(WORD), ({ 0: word, index }) => ({
    text: word
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .normalize('NFC')
      .toLowerCase(),
    from: index,
    to: index + word.length,
  }));
}

/** Each header is put to dozens of tests. */
const plain = new Map<string, string>();

export function plainWords(header: string): string {
  if (plain.size > 10 * LIMITS.columns) plain.clear();
  if (!plain.has(header))
    plain.set(
      header,
      wordsOf(header)
        .map((word) => word.text)
        .join(' '),
    );
  return plain.get(header) ?? '';
}

type Test = (header: string) => boolean;

function matching(pattern: string): Test {
  const expression = new RegExp(pattern, 'u');
  return (header) => expression.test(plainWords(header));
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const containing = (words: string): Test => matching(`(?:^| )${anyOf(words)}(?: |$)`);
/** The word, with at most one before it and one such as "ID" or "name" after it. */
const naming = (words: string): Test =>
  matching(`^(?:\\S+ )?${anyOf(words)}(?: ?${anyOf(`${ID} name initials e_?mail code`)})?$`);

const RATER = `raters? reviewers? rev coders? annotators? ann?(?=_\\d) anno annot screeners? assessors? observers? obs judges?
  readers? evaluators? graders? examiners? experts? workers? turkers? labell?ers? scorers? markers? appraisers?
  extractors? abstractors? interviewers? auditors? contributors? taggers? researchers? listeners? radiologists?
  pathologists? clinicians? doctors? physicians? nurses? teachers? operators? testers? users? humans?
  evaluat(?:eur|rice) lect(?:eur|rice|ora?|ore) juge codeur annotateur observateur relecteur examinateur correcteur
  bewerter(?:in)? beurteiler(?:in)? gutachter(?:in)? [kc]odierer(?:in)? beobachter(?:in)? prufer(?:in)? untersucher
  revisor[ae]? evaluadora? avaliadora? observadora? codificadora? anotadora? examinadora? juez juiz valutatore
  osservatore annotatore beoordelaar codeerder bedomare granskare penilai эксперт оценщик 评分者 评估者 评价者 标注者
  标注员 評価者 평가자`;
const MODEL = `models? llms? gpt chat_?gpt openai claude sonnet opus haiku gemini gemma llama mistral mixtral qwen
  deep_?seek grok bert roberta ai machine algorithm classifier auto automatic automated predicted predictions? pred`;
const ITEM = `item record study subject case patient participant article paper sample unit trial image file filename doc
  document task sentence segment tweet post essay video slide specimen resident child student target citation
  question word stimulus utterance instance example pair hit lesion etude studie estudio estudo articulo artigo paciente sujeto sujet
  fall proband`;
const ID =
  'id ids key pmid pmcid doi uuid uid identifier identifiant index idx nr no num number numero nummer 编号';
const RATING = `decision rating label vote score code coding judge?ment verdict answer response value result category class
  choice annotation assessment evaluation screening include included inclusion eligible eligibility relevant relevance
  classification tag winner preference preferred entscheidung bewertung urteil avis calificacion decisao oordeel`;
const SESSION = `session time timepoint occasion round visit read reading rep repl repeat repetition replicate attempt run pass
  day week wave t sitzung sesion sessao`;

export const mentionsModel = containing(MODEL);
export const mentionsReference = containing(
  'gold golden truth gt standard reference ref true actual expected',
);
export const mentionsRater = containing(
  `${RATER} r_\\d+ self(?!_care) person resident fellow trainee student junior senior novice consultant attending surgeon proxy reli reliability manual(?!_tags)`,
);
/** The header of a column that lists raters: "coder", "Rater ID", "completed by". */
export const listsRaters = (header: string): boolean => namesRaterColumn(header) || saysByWhom(header);
const namesRaterColumn = naming(RATER);
const saysByWhom = matching(
  '^(?:(?:complet|rat|cod|annotat|review|screen|assess|labell?|scor|grad|enter|submitt|evaluat|extract|creat)ed by|username|who|initials|your name|e ?mail(?: address)?|judge model)$',
);
/** May list raters, or as well what was rated. */
export const mayListRaters = naming(
  `${MODEL} name participant respondent person method meth device source author`,
);
export const looksLikeInitials: Test = (header) => /^\p{Lu}{2,3}$/u.test(header);
export const endsInInitials: Test = (header) => /[\s_.]\p{Lu}{2,3}$/u.test(header) && !namesId(header);

export const namesId = matching(`^(?:(?:.* )?${anyOf(ID)}|id .*|unnamed \\d+|row|[a-z]{1,12}id)$`);
export const namesItem = naming(ITEM);
/** One item among many: "Case 12", "Q3". */
export const namesOneItem = matching(`^${anyOf(`${ITEM} q s p vignette`)} \\d+`);
export const namesTitle = containing('title titre titel titulo titolo text sentence');
export const mentionsRating = containing(`${RATING} grade`);
/** Numbers under such a header stand for labels. */
export const namesCodes = containing('code category label theme topic');
/** Says no more than "rating", so it is no use as a variable's name. */
export const isBareRatingWord = matching(`^${anyOf(`${RATING} ${RATER} r`)}s?$`);

export const namesVariable = naming(
  'variable domain criterion criteria dimension field aspect measure metric attribute construct trait property skill outcome',
);
export const namesSession = naming(SESSION);
/** Finds "time 2" or "retest" among a header's words. */
export const SESSION_NAME = new RegExp(
  `(?<=^| )(?:${anyOf(SESSION)} \\d+|(?:first|second|third|[123] (?:st|nd|rd)) ${anyOf(`${SESSION} measurement`)}|re ?test|test|repeat|intra)(?= |$)`,
  'u',
);
export const namesStage = naming('stage phase round etape fase');
export const mentionsStage = containing(
  'stage phase round pilot calibration training practice main full fulltext ft abstracts? tiab etape fase runde',
);
export const namesCluster = containing(
  'site home centre center clinic school ward hospital cluster practice facility patient',
);
export const namesCount = matching(`^${anyOf('count counts freq frequency n anzahl effectif frecuencia')}$`);
export const namesTotal = matching(
  `^(?:grand |cohen s |cohens )?${anyOf('totals? totale totaal sum summe gesamt somme mean average sd kappa agreement percent count')}$`,
);

/** Filled in after the raters had compared notes. */
export const mentionsConsensus =
  containing(`final finale revised revision consensus konsens consenso resolved resolution adjudicated adjudication
  adjudicator reconciled reconciliation discussion discussed agreed updated corrected amended definitive endgultig
  majority aggregated? arbiter arbitration tie_?break(?:er)? merged combined`);
/** Worked out from the raters' columns. */
export const mentionsComparison =
  containing(`agrees? agreement disagrees? disagreements? conflicts? discrepancy discrepant match matches same diff
  difference concordant concordance discordant accord desaccord konflikt ubereinstimmung acuerdo mean median average avg
  std sd sum both either`);
export const mentionsRemark =
  containing(`notes? comments? remarks? rationale justification explanation reasons? reasoning critique feedback quotes?
  confidence confident certainty commentaires? kommentar bemerkung(?:en)? grund comentarios? motivo`);
/** Facts about the item or the act of rating. */
export const mentionsFact =
  containing(`title abstract authors? year journal volume issue pages? doi url issn isbn publisher language country
  keywords? database source cited citations date time timestamp created duration seconds age sex gender open_access
  peer_reviewed site batch month day group arm condition status start end length count annee jahr ano auteurs?
  autor(?:en|es)? langue sprache idioma ^has ^is ^was ^num ^n`);
/** How long a rating took, or when it was made. */
export const mentionsTiming = containing(
  'timestamp created updated seconds secs ms elapsed rt (?:lead|work|response|annotation)_time time_(?:spent|taken)',
);
/** The fields that survey programs add to every export. */
export const namesSurveyField = matching(
  '^(?:redcap survey identifier|(?:survey )?timestamp|response id|.+ complete)$',
);
export const namesRaterCount = matching(
  '^(?:n|count)$|^(?:n|num|number of|total) (?:raters|votes|annotators|coders)$',
);

/** `rater_1` and `rater_2`, or `label_a` and `label_b`, have one pattern. */
export const patternOf = (header: string): string => plainWords(header).replace(/\d+|(?<= )\p{L}$/gu, '#');
