/** The full form of each author–year citation in the page and its reports. */
export const REFERENCES: Record<string, string> = {
  'Altaye, Donner and Eliasziw 2001':
    'Altaye M, Donner A, Eliasziw M (2001). A general goodness-of-fit approach for inference procedures concerning the kappa statistic. Statistics in Medicine 20:2479–2488.',
  'Altman 1991': 'Altman DG (1991). Practical Statistics for Medical Research. London: Chapman and Hall.',
  'Benjamini and Yekutieli 2001':
    'Benjamini Y, Yekutieli D (2001). The control of the false discovery rate in multiple testing under dependency. Annals of Statistics 29:1165–1188.',
  'Bland and Altman 1999':
    'Bland JM, Altman DG (1999). Measuring agreement in method comparison studies. Statistical Methods in Medical Research 8:135–160.',
  'Bonett 2002':
    'Bonett DG (2002). Sample size requirements for estimating intraclass correlations with desired precision. Statistics in Medicine 21:1331–1335.',
  'Brennan and Prediger 1981':
    'Brennan RL, Prediger DJ (1981). Coefficient kappa: some uses, misuses, and alternatives. Educational and Psychological Measurement 41:687–699.',
  'Byrt, Bishop and Carlin 1993':
    'Byrt T, Bishop J, Carlin JB (1993). Bias, prevalence and kappa. Journal of Clinical Epidemiology 46:423–429.',
  'Calderon, Reichart and Dror 2025':
    'Calderon N, Reichart R, Dror R (2025). The alternative annotator test for LLM-as-a-judge: how to statistically justify replacing human annotators with LLMs. Proceedings of the 63rd Annual Meeting of the Association for Computational Linguistics, 16051–16081.',
  'Cantor 1996':
    'Cantor AB (1996). Sample-size calculations for Cohen’s kappa. Psychological Methods 1:150–153.',
  'Cappelleri and Ting 2003':
    'Cappelleri JC, Ting N (2003). A modified large-sample approach to approximate interval estimation for a particular intraclass correlation coefficient. Statistics in Medicine 22:1861–1877.',
  'Cicchetti 1994':
    'Cicchetti DV (1994). Guidelines, criteria, and rules of thumb for evaluating normed and standardized assessment instruments in psychology. Psychological Assessment 6:284–290.',
  'Cicchetti and Feinstein 1990':
    'Cicchetti DV, Feinstein AR (1990). High agreement but low kappa: II. Resolving the paradoxes. Journal of Clinical Epidemiology 43:551–558.',
  'Cohen 1960':
    'Cohen J (1960). A coefficient of agreement for nominal scales. Educational and Psychological Measurement 20:37–46.',
  'Cohen 1968':
    'Cohen J (1968). Weighted kappa: nominal scale agreement with provision for scaled disagreement or partial credit. Psychological Bulletin 70:213–220.',
  'Conger 1980':
    'Conger AJ (1980). Integration and generalization of kappas for multiple raters. Psychological Bulletin 88:322–328.',
  'de Vet et al. 2006':
    'de Vet HCW, Terwee CB, Knol DL, Bouter LM (2006). When to use agreement versus reliability measures. Journal of Clinical Epidemiology 59:1033–1039.',
  'De Vries et al. 2008':
    'De Vries H, Elliott MN, Kanouse DE, Teleki SS (2008). Using pooled kappa to summarize interrater agreement across many items. Field Methods 20:272–282.',
  'Donner and Eliasziw 1992':
    'Donner A, Eliasziw M (1992). A goodness-of-fit approach to inference procedures for the kappa statistic: confidence interval construction, significance-testing and sample size estimation. Statistics in Medicine 11:1511–1519.',
  'Efron 1979':
    'Efron B (1979). Bootstrap methods: another look at the jackknife. Annals of Statistics 7:1–26.',
  'Efron and Tibshirani 1993':
    'Efron B, Tibshirani RJ (1993). An Introduction to the Bootstrap. New York: Chapman and Hall.',
  'Eliasziw et al. 1994':
    'Eliasziw M, Young SL, Woodbury MG, Fryday-Field K (1994). Statistical methodology for the concurrent assessment of interrater and intrarater reliability: using goniometric measurements as an example. Physical Therapy 74:777–788.',
  'Fisher 1925': 'Fisher RA (1925). Statistical Methods for Research Workers. Edinburgh: Oliver and Boyd.',
  'Fleiss 1971':
    'Fleiss JL (1971). Measuring nominal scale agreement among many raters. Psychological Bulletin 76:378–382.',
  'Fleiss 1981':
    'Fleiss JL (1981). Statistical Methods for Rates and Proportions, 2nd edition. New York: Wiley.',
  'Fleiss and Cohen 1973':
    'Fleiss JL, Cohen J (1973). The equivalence of weighted kappa and the intraclass correlation coefficient as measures of reliability. Educational and Psychological Measurement 33:613–619.',
  'Fleiss, Cohen and Everitt 1969':
    'Fleiss JL, Cohen J, Everitt BS (1969). Large sample standard errors of kappa and weighted kappa. Psychological Bulletin 72:323–327.',
  'Fleiss, Nee and Landis 1979':
    'Fleiss JL, Nee JCM, Landis JR (1979). Large sample variance of kappa in the case of different sets of raters. Psychological Bulletin 86:974–977.',
  'Gwet 2008':
    'Gwet KL (2008). Computing inter-rater reliability and its variance in the presence of high agreement. British Journal of Mathematical and Statistical Psychology 61:29–48.',
  'Gwet 2014':
    'Gwet KL (2014). Handbook of Inter-Rater Reliability, 4th edition. Gaithersburg, MD: Advanced Analytics.',
  'Henderson 1953':
    'Henderson CR (1953). Estimation of variance and covariance components. Biometrics 9:226–252.',
  'Koo and Li 2016':
    'Koo TK, Li MY (2016). A guideline of selecting and reporting intraclass correlation coefficients for reliability research. Journal of Chiropractic Medicine 15:155–163.',
  'Krippendorff 2004':
    'Krippendorff K (2004). Content Analysis: An Introduction to Its Methodology, 2nd edition. Thousand Oaks, CA: Sage.',
  'Landis and Koch 1977':
    'Landis JR, Koch GG (1977). The measurement of observer agreement for categorical data. Biometrics 33:159–174.',
  'Lang 2008':
    'Lang JB (2008). Score and profile likelihood confidence intervals for contingency table parameters. Statistics in Medicine 27:5975–5990.',
  'Light 1971':
    'Light RJ (1971). Measures of response agreement for qualitative data: some generalizations and alternatives. Psychological Bulletin 76:365–377.',
  'Lin 1989':
    'Lin LI (1989). A concordance correlation coefficient to evaluate reproducibility. Biometrics 45:255–268.',
  'Maxwell 1970':
    'Maxwell AE (1970). Comparing the classification of subjects by two independent judges. British Journal of Psychiatry 116:651–655.',
  'McGraw and Wong 1996':
    'McGraw KO, Wong SP (1996). Forming inferences about some intraclass correlation coefficients. Psychological Methods 1:30–46.',
  'McHugh 2012':
    'McHugh ML (2012). Interrater reliability: the kappa statistic. Biochemia Medica 22:276–282.',
  'McNemar 1947':
    'McNemar Q (1947). Note on the sampling error of the difference between correlated proportions or percentages. Psychometrika 12:153–157.',
  'Passonneau 2006':
    'Passonneau R (2006). Measuring agreement on set-valued items (MASI) for semantic and pragmatic annotation. Proceedings of the Fifth International Conference on Language Resources and Evaluation (LREC).',
  'Rotondi and Donner 2012':
    'Rotondi MA, Donner A (2012). A confidence interval approach to sample size estimation for interobserver agreement studies with multiple raters and outcomes. Journal of Clinical Epidemiology 65:778–784.',
  'Satterthwaite 1946':
    'Satterthwaite FE (1946). An approximate distribution of estimates of variance components. Biometrics Bulletin 2:110–114.',
  'Scott 1955':
    'Scott WA (1955). Reliability of content analysis: the case of nominal scale coding. Public Opinion Quarterly 19:321–325.',
  'Shrout and Fleiss 1979':
    'Shrout PE, Fleiss JL (1979). Intraclass correlations: uses in assessing rater reliability. Psychological Bulletin 86:420–428.',
  'Stuart 1955':
    'Stuart A (1955). A test for homogeneity of the marginal distributions in a two-way classification. Biometrika 42:412–416.',
  'Vanbelle and Albert 2009':
    'Vanbelle S, Albert A (2009). A note on the linearly weighted kappa coefficient for ordinal scales. Statistical Methodology 6:157–163.',
  'Wilson 1927':
    'Wilson EB (1927). Probable inference, the law of succession, and statistical inference. Journal of the American Statistical Association 22:209–212.',
  'Yang and Zhou 2014':
    'Yang Z, Zhou M (2014). Kappa statistic for clustered matched-pair data. Statistics in Medicine 33:2612–2633.',
  'Zou 2013':
    'Zou GY (2013). Confidence interval estimation for the Bland–Altman limits of agreement with multiple observations per individual. Statistical Methods in Medical Research 22:630–642.',
  'Zou and Donner 2008':
    'Zou GY, Donner A (2008). Construction of confidence limits about effect measures: a general approach. Statistics in Medicine 27:1693–1702.',
};

/** The works that a text cites, as "Cohen 1960" or "Cohen (1960)", in alphabetical order. */
export function referencesIn(text: string): string[] {
  const plain = text.replace(/\((\d{4})\)/g, '$1');
  return Object.keys(REFERENCES).flatMap((citation) =>
    plain.includes(citation) ? REFERENCES[citation] : [],
  );
}
