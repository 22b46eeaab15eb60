/** What headers tend to say, in several languages. These only break ties: the cells decide first. */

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

export function plainWords(header: string): string {
  return wordsOf(header)
    .map((word) => word.text)
    .join(' ');
}

type HeaderTest = (header: string) => boolean;

function matching(pattern: string): HeaderTest {
  const expression = new RegExp(pattern, 'u');
  return (header) => expression.test(plainWords(header));
}

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const containing = (words: string): HeaderTest => matching(`(?:^| )${anyOf(words)}(?: |$)`);

const RATER = `raters? reviewers? rev coders? annotators? ann(?=_\\d) screeners? assessors? observers? obs judges? readers?
  evaluators? graders? examiners? experts? workers? labell?ers? scorers? markers? appraisers? extractors? abstractors?
  interviewers? auditors? radiologists? pathologists? clinicians? doctors? physicians? nurses? teachers? users?
  evaluat(?:eur|rice) lect(?:eur|rice|ora?|ore) juge codeur annotateur observateur relecteur examinateur
  bewerter(?:in)? beurteiler(?:in)? gutachter(?:in)? [kc]odierer(?:in)? beobachter(?:in)? prufer(?:in)?
  revisor[ae]? evaluadora? avaliadora? observadora? codificadora? anotadora? juez juiz valutatore osservatore
  beoordelaar bedomare granskare эксперт оценщик 评分者 评估者 评价者 标注者 評価者 평가자`;
const MODEL =
  'model llm gpt chat_?gpt claude gemini llama mistral qwen deep_?seek ai machine algorithm classifier predicted prediction pred';
const ITEM = `item record study subject case patient participant article paper sample unit trial image file filename doc
  document task sentence segment tweet post essay video slide specimen resident child student target citation ref reference
  question utterance response etude studie estudio estudo articulo artigo paciente sujeto sujet fall proband`;
const ID =
  'id ids key pmid pmcid doi uuid uid identifier identifiant index idx nr no num number numero nummer 编号';

export const isRaterWord = matching(`^${anyOf(RATER)}$`);
export const mentionsModel = containing(MODEL);
const mentionsRater = containing(`${RATER} ${MODEL} r_\\d+ human self(?!_care) proxy manual(?!_tags) retest`);

/** A header or part of one that names a rater: "Reviewer 2", "r1", "proxy", "GPT-4". */
export const namesRater: HeaderTest = (header) => wordsOf(header).length <= 5 && mentionsRater(header);

/** The header of a column that lists raters: "coder", "Rater ID", "completed by". */
export const listsRaters = matching(
  `^(?:(?:\\S+ )?${anyOf(RATER)}(?: ${anyOf(`${ID} name initials e_?mail code`)})?|(?:complet|rat|cod|annotat|review|screen|assess|labell?|scor|grad|enter|submitt|evaluat|extract)ed by|username|who|initials|your name)$`,
);

export const namesId = matching(`^(?:(?:.* )?${anyOf(ID)}|id .*|unnamed \\d+|row|${anyOf(ITEM)}id)$`);
export const namesItem = matching(`^(?:\\S+ )?${anyOf(ITEM)}s?(?: ${anyOf(`${ID} name code`)})?$`);
/** One item among many: "Case 12", "Q3". */
export const namesOneItem = matching(`^${anyOf(`${ITEM} q s p`)} \\d+$`);
export const namesTitle = containing('title titre titel titulo titolo text sentence');

const RATING = `decision rating label vote score code judge?ment verdict answer response value result category class choice
  annotation assessment screening include included inclusion eligible eligibility relevant classification
  entscheidung bewertung urteil avis calificacion decisao oordeel`;
export const namesRating = containing(`${RATING} grade`);
/** Says no more than "rating", so it is no use as a variable's name. */
export const isBareRatingWord = matching(`^${anyOf(RATING)}s?$`);

export const namesVariable = matching(
  `^${anyOf('variable domain criterion criteria dimension question field aspect measure attribute')}(?: name)?$`,
);
export const namesCount = matching(
  `^${anyOf('count counts freq frequency n weight anzahl effectif frecuencia')}$`,
);
export const namesTotal = matching(
  `^${anyOf('totals? totale totaal sum summe gesamt somme mean average kappa cohen agreement percent count n(?=_\\d)')}(?: |$)`,
);

/** Filled in after the raters had compared notes. */
export const namesRevision =
  containing(`final finale revised revision consensus konsens consenso resolved resolution
  adjudicated adjudication adjudicator reconciled discussion discussed agreed updated corrected amended definitive
  endgultig majority arbiter arbitration tie_?breaker`);
/** The names that stand for a decision made afterwards, provided that two raters are left without them. */
export function consensusAmong(raters: string[]): string[] {
  const settled = raters.filter(namesRevision).filter((name) => {
    // "bo_updated" is just Bo's file, unless there is another from Bo.
    const rest = plainWords(name)
      .replace(/\b(final|updated|revised|corrected|amended)\b/g, '')
      .trim();
    return (
      !rest ||
      namesRevision(rest) ||
      isBareRatingWord(rest) ||
      raters.some((other) => plainWords(other) === rest)
    );
  });
  return raters.length - settled.length > 1 ? settled : [];
}
/** Worked out from the raters' columns. */
export const namesComparison =
  containing(`agrees? agreement disagrees? disagreement conflicts? discrepancy discrepant match
  matches same diff difference concordant concordance discordant accord desaccord konflikt ubereinstimmung acuerdo
  mean average avg total sum correct both either`);
export const namesStandard = containing('gold truth standard reference true actual');

export const namesNote =
  containing(`notes? comments? remarks? rationale justification explanation reasons? reasoning critique
  confidence confident certainty
  commentaires? kommentar bemerkung(?:en)? comentarios? notas?`);
/** Facts about the item or the act of rating, not ratings. */
export const namesMetadata =
  containing(`title abstract authors? year journal volume issue pages? doi url issn isbn publisher
  language country keywords? database source cited citations date time timestamp created duration seconds age sex gender
  open_access peer_reviewed site batch month day annee jahr ano auteurs? autor(?:en|es)? langue sprache idioma`);
/** One rater's repeated ratings stand in for several raters. */
export const namesOccasion = matching(`^${anyOf('time occasion session round visit')}$`);
/** May be a note on a rating, or a rated variable. */
export const namesAside = containing('support quotes?');
export const namesStage = matching(`^${anyOf('title abstract title_abstract')}$`);
/** Sounds like a yes/no fact about the item, and unlike a person. */
export const namesFlag = matching(
  `^(?:has|is|was|uses) |(?:^| )(?:\\S{3,}(?:i[sz]ed|[acr]ted|ewed|[nu]ded|ered|lled|eved|able)|${anyOf('duplicate pdf rct english full_?text')})(?: |$)`,
);
/** The fields that REDCap and crowd platforms add to every export. */
export const namesOwnField: HeaderTest = (header) =>
  /^(_[a-z]|redcap_|assignment:|assignmentstatus$)|_(complete|timestamp)$|^complete\?$|approvalrate$/i.test(
    header,
  );
export const namesTiming = containing('date time timestamp created duration seconds batch');
export const namesDecision = containing('decision rating label vote verdict include');
export const namesCluster = containing(
  'site home centre center clinic school ward hospital cluster practice facility',
);
/** A part of the study's design, whose few values can look like ratings. */
export const namesDesign = matching(
  `^${anyOf('group arm condition cohort wave stage phase round treatment status version set split outcome turn')}$`,
);
