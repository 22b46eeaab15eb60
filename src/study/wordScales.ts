const NEUTRAL = 'neutral|neither agree nor disagree|neither|undecided';

/** Ordered scales, low to high. Levels are parted by `<`, and a level's spellings by `|`, the usual one first. */
const WORD_SCALES = [
  'exclude|excluded|no|n|irrelevant|reject < maybe|m|unsure|uncertain|unclear|undecided < include|included|yes|y|relevant|accept',
  'low|low risk|low risk of bias < some concerns|unclear|unclear risk|unclear risk of bias|moderate|medium|mid|middle|intermediate < high|high risk|high risk of bias',
  'low|low risk < moderate|moderate risk < serious|serious risk < critical|critical risk',
  'very low < low < moderate|medium < high < very high',
  'none|absent|normal < mild|slight < moderate < severe < very severe|extreme',
  'none < weak < moderate < strong < very strong',
  'none < low < moderate|medium < high',
  'negative < neutral < positive',
  'very negative < negative < neutral < positive < very positive',
  'no < partly|partial|partially < yes',
  'no < probably no < probably yes < yes',
  'i < ii < iii < iv < v',
  'poor < fair < good < excellent',
  'poor < fair < good < very good < excellent',
  'never < rarely|seldom < sometimes < often < always',
  `strongly disagree < disagree|somewhat disagree < ${NEUTRAL} < agree|somewhat agree < strongly agree`,
  `strongly disagree < disagree < somewhat disagree|slightly disagree < ${NEUTRAL} < somewhat agree|slightly agree < agree < strongly agree`,
  'no problems < some problems < extreme problems|unable|confined to bed',
  'no problems < slight problems < moderate problems < severe problems < extreme problems|unable',
].map((scale) => scale.split(' < ').map((level) => level.split('|')));

const SCALE_WORDS = new Set([...WORD_SCALES.flat(2), 'true', 'false', 'present', 'abnormal', '+', '-', '−']);

/** The whole label key is a level of a known scale, with no gloss after it. */
export const isScaleWord = (key: string): boolean => SCALE_WORDS.has(key);

interface WordScaleMatch {
  /** Each label's level, counted from 0. */
  positions: number[];
  /** The usual spelling of every level. */
  levels: string[];
}

/** The words that name the level: what comes before a gloss, or the gist of an EQ-5D sentence. */
function levelIn(key: string): string {
  const degree = /\b(no|slight|some|moderate|severe|extreme)(?:t|ly)? (?:problem|pain|anxi)/.exec(key)?.[1];
  if (degree) return `${degree} problems`;
  return (
    /\b(unable|confined to bed)\b/.exec(key)?.[1] ?? key.replace(/ ?(:| [(–-]).*/, '').replaceAll('_', ' ')
  );
}

/** The shortest known scale that holds each label key at a level of its own. */
export function matchWordScale(keys: readonly string[]): WordScaleMatch | undefined {
  const named = keys.map(levelIn);
  const longEnough = WORD_SCALES.filter(({ length }) => length >= keys.length);
  return longEnough
    .map((scale) => ({
      positions: named.map((level) => scale.findIndex((spellings) => spellings.includes(level))),
      levels: scale.map(([usual]) => usual),
    }))
    .filter(({ positions }) => !positions.includes(-1) && new Set(positions).size === keys.length)
    .sort((a, b) => a.levels.length - b.levels.length)[0];
}
