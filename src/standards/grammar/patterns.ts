// What the words round a quantity make of it. The first pattern that matches decides, and the trace names it.
import type { OtherQuantity } from '../types.js';
import { TokenPattern } from './matcher.js';

export type Reason = OtherQuantity['reason'];

/**
 * How a bound gets its direction:
 *
 *     compared   from the `@` token
 *     reversed   the other way, since the quantity stands first or is an interval between events
 *     offset     from the `@` token, which compares two things that the quantity sets apart
 *     exceeded   from the prohibition that forbids more
 *     series     from the bound before it
 *     parallel   from the bound before it, though it is about another thing
 *     member     from the bound before it, with whose name its own is listed
 *     floor      so much or more will do, though no word says so: a load to bear, or a time to last
 *     ceiling    so much or less will do: the time between two checks
 *     stated     it is the value itself: `=`, or a range or tolerance
 *     bare       as `stated`, but no word says so
 */
export const FORMS = [
  'compared',
  'reversed',
  'offset',
  'exceeded',
  'series',
  'parallel',
  'member',
  'floor',
  'ceiling',
  'stated',
  'bare',
] as const;
export type Form = (typeof FORMS)[number];

/** A `plain` bound is a requirement or a condition, and never a mere mention. Only a rule is worded as a `demand` is. */
export type Force = 'plain' | 'demand';

export interface NamedPattern {
  name: string;
  force?: Force;
  pattern: TokenPattern;
  reading: Form | Reason;
}

const SUFFIX = 'note? list? pronoun? @suffixes note?';

// biome-ignore format: a row for each pattern
const TABLE: [name: string, reading: Form | Reason, pattern: string, force?: Force][] = [
  // Numbers that measure nothing.
  ['clause number',      'reference',      '=edge|;|。|remark #unitless =content|modal|if|scope|except|preposition|each|)|.|、|:'], // 2 层高…
  ['item number',        'reference',      '=:|( #serial =content|modal|if|scope|except|preposition|each|)|.|、'],
  ['section',            'reference',      '#section'],                                              // 9.4条
  ['cited',              'reference',      '=seeing unitless|list* #unitless !suffixes|between|comparator'], // 见5.2和5.3
  ['cited provision',    'reference',      '=citing|identifier 中|的? unitless|list* #unitless unitless|list* =的? =provision|division'],
  ['code',               'reference',      '!comparator #unitless =code'],                           // 3号
  ['cited alone',        'reference',      '!property =citing|including dotted|list* #dotted dotted|list* =stop'], // 方法按6.3。
  ['catalogue number',   'reference',      '=catalogue modal? :|为? unitless|list|·|-|—|.* #unitless'], // 书号155066·1-2
  ['version',            'reference',      '=symbol #unitless list? suffixes? =catalogue'],          // TLS 1.2及以上版本
  ['model',              'reference',      '=symbol =- #unitless'],                                  // RS-485
  ['conversion',         'definition',     '=stop =measured == #measured =stop'],                    // 1MPa=1N/mm²
  ['locant',             'reference',      '#unitless ,|unitless* =- =content'],                     // 3,5-二甲基
  ['numeric date',       'date',           '#dated =-|/'],                                           // 2010-03-26
  ['its day',            'date',           '=dated =-|/ #unitless'],
  ['year',               'date',           '#year'],
  ['calendar',           'date',           '#calendar !内'],                                             // 每年3月, 次月15日
  ['month with a day',   'date',           '#month =day'],
  ['time of day',        'date',           '#clock'],
  ['ordinal',            'position',       '=ordinal quantity|、* #'],

  // Parts of formulas, whose value is not the number's.
  ['operand before',     'not-understood', '#unitless|relative|tolerance =+|*|slash|√|^|signed'],                  // 4000/f
  ['dividend',           'not-understood', '# =/ =quantity'],                                        // 8H/1000
  ['operand after',      'not-understood', '=*|/|√|^ #'],                                            // L/500
  ['factor',             'not-understood', '=symbol|) =× #'],
  ['term',               'not-understood', '=symbol #signed'],
  ['term of a variable', 'not-understood', '=measured|unitless #signed'],
  ['sum',                'not-understood', '#measured =+|signed'],
  ['subtrahend',         'not-understood', '=( =symbol =-|— # =)'],                                  // (h-20)mm
  ['difference',         'not-understood', '#unitless =-|—|× =symbol'],                              // 1.5-l/120
  ['product',            'not-understood', '#unitless =( =symbol =-|+|/|signed'],                    // 1.3(n+1)
  ['misprint',           'not-understood', '=or =等于 #'],                                            // 大干或等于

  // Bounds that a word gives a direction.
  ['inside a base',      'description',    '=comparator|verbs|taking gap* #measured =content content* =的 =relative'], // 不低于28d强度的75%
  ['each excess',        'adjustment',     '=each =comparator #'],                                   // 每超过2m
  ['at least every',     'reversed',       '@adverbs modal? each #time', 'plain'],                            // 至少每2h
  ['no less often',      'reversed',       '@comparator each #time gap* =once|article', 'plain'],             // 不少于每2周一次
  ['once at least',      'ceiling',        '=each #time gap|modal* =adverbs gap|modal* =article', 'plain'],   // 每3个月至少一次
  ['rate of a bound',    'frequency',      '=each #time gap|modal* =adverbs|comparator'],            // 每3年至少2次
  ['interval',           'ceiling',        '=each #time gap|modal* =once', 'demand'],                          // 每6个月监测1次
  ['interval of an act', 'ceiling',        '=modal =each #time', 'demand'],                                    // 应每3个月清洗
  ['spacing',            'ceiling',        '=spacing #distance', 'demand'],                          // 每隔20m固定
  ['one every',          'ceiling',        '=each #distance =modal? =placing|providing =article', 'demand'], // 每50m设一个
  ['largest lot',        'compared',       '@comparator # =making =article', 'demand'],              // 以不超过50t为一批
  ['lot',                'stated',         '=each|manner gap* #single =making =article', 'demand'],  // 每200t为一批
  ['the lot',            'description',    '=quantity|suffixes =making #article'],
  ['rate',               'frequency',      '=each #'],                                               // 每100人
  ['rate of a change',   'frequency',      '=each =content !standalone #measured =modal|stop'],                  // 每升高1m
  ['the most reached',   'compared',       '@extremes modal verbs about? #', 'demand'],              // 最大可达12%
  ['relaxed',            'compared',       '=permission =content? @relaxing range|为 #single', 'demand'], // 可降低至2.2m
  ['reached and over',   'compared',       `verbs about? # ${SUFFIX}`],                              // 达到95%以上
  ['comparator',         'compared',       '@comparator|verbs note? copula|:? about? (? # note?', 'plain'], // 不应小于5m
  ['forbidden excess',   'exceeded',       '=prohibition 过 about? #', 'plain'],                      // 不得过0.5%
  ['mirrored',           'reversed',       '# @sign =content', 'plain'],                                      // 0.1<宽度
  ['comparator of rate', 'compared',       '@comparator|verbs each content|quantity? content|quantity? #', 'plain'], // 不小于每人2m²
  ['storey',             'position',       '=storeyPlace #storeys !when'],                           // 地下2层
  ['storeys above',      'position',       '#storeys =list? =suffixes =的? =storeyPlace'],            // 四层及以上楼层
  ['repeated',           'description',    '#repeated =list =quantity =suffixes'],                   // 2个或2个以上
  ['share and over',     'compared',       `verbs|stating gap* =的 #relative ${SUFFIX}`, 'plain'],
  ['inside things',      'description',    '#count =内'],                                            // 一个防火分区内
  ['beyond a face',      'offset',         '=face #measured @以下'],                                 // 地面0.7m以下
  ['up to',              'compared',       'manner # @suffixes =stop', 'demand'],                    // 以5t为限
  ['suffix',             'compared',       `copula? about? # property|的|space? ${SUFFIX}`],          // 5m以上
  ['suffix after a gloss','compared',       'copula? # ( gap* ) @suffixes'],                         // 40间(套)以上
  ['gloss',              'description',    '=quantity =( # =) =suffixes'],                           // 4bar(0.4MPa)以上
  ['low end',            'floor',          'copula? #single note? =range|~ =single'],                // 30s～2min
  ['high end',           'ceiling',        '=single =note? =range|~ #single note?'],
  ['named a limit',      'compared',       'manner? # 为 @extremes|limits =stop|list|and', 'demand'], // 以5t为上限
  ['as a limit',         'compared',       '!copula #measured 的 @limits =stop|demand', 'demand'],    // 执行20mg/m³的限值
  ['series',             'series',         '=list|× #single'],                             // 20m和10m
  ['series by commas',   'series',         '=quantity =,|， #single =stop|list'],
  ['series of a share',  'series',         '=list gap* =的 #relative'],                     // 150mm或厚度的2/3
  ['parallel',           'parallel',       '=list #measured =的'],                                   // 不低于2h的隔墙和1h的楼板
  ['deadline',           'compared',       '@comparator gap* afterwards #time'],                     // 不晚于发现后15日
  ['latest',             'compared',       '@comparator|verbs recent #', 'plain'],                            // 不少于最近200条
  ['share',              'compared',       '@comparator|verbs gap* !copula #relative', 'plain'],              // 不小于厚度的3倍
  ['among values',       'compared',       '@comparator gap* =list #measured|relative'],                      // 不大于梁宽和200mm
  ['adjustment',         'adjustment',     '!adverbs =adjusting =about? #'],                         // 增加25%
  ['multiplier',         'adjustment',     '=multiplying =content? =content? =content? #'],
  ['next count',         'member',         '=list #count =content'],                                 // 至少2名教师和1名保育员
  ['next name',          'member',         '=list content content* #measured =stop'],               // 不低于3年或里程6万km
  ['the most',           'description',    '=adverbs|extremes #article =的'],                         // 人数最多一层的
  ['at least',           'compared',       '@adverbs modal? gap* !each #', 'plain'],                          // 至少应设2个
  ['stated extreme',     'compared',       '@extremes modal? copula about? # =stop', 'demand'],      // 上限为40℃
  ['extreme',            'compared',       '@extremes place? modal? copula? about? #'],              // 最薄8mm
  ['demanded contrast',  'offset',         '@modal|prohibition contrast gap* #measured|relative =stop|and|about', 'demand'], // 应比地面高0.2m
  ['contrast',           'adjustment',     '=contrast gap* #measured|relative'],                     // 比规定值长5min
  ['notice',             'floor',          '=ahead #time', 'demand'],                                // 提前7日
  ['time before',        'floor',          '=modal gap* #time before', 'demand'],                    // 应在开工7日前
  ['before an event',    'floor',          '=modal gap* =在|于 gap* =before #time !的', 'demand'],      // 应在开工前7日
  ['offset',             'offset',         '@comparator|exceeding gap* #measured|relative =stop|when|and|about'], // 高于地面0.15m
  ['overhang',           'offset',         '@comparator gap* =各 #measured'],                         // 不小于电缆两侧各50mm的
  ['capacity',           'floor',          '=modal =able gap* =enduring gap* !copula|manner|each|list #single !afterwards|place', 'demand'], // 应能承受15kN
  ['load',               'floor',          '=modal|able =adverb? =bearing gap* !copula|manner|each|list #single !afterwards|place', 'demand'], // 应承受3kV
  ['assurance',          'floor',          '=modal =ensuring =providing? #single !afterwards|when', 'demand'], // 应保证1.2m的净宽
  ['endurance',          'floor',          '=modal =recent =enduring #time !afterwards', 'demand'],  // 应连续运行12h
  ['need',               'floor',          '=modal =meeting #single gap* =need', 'demand'],          // 应满足30天录像的需要
  ['unknown comparator', 'not-understood', '=unlisted #'],                                           // 精于5mm

  // Values with no direction.
  ['deviation',          'stated',         '=quantity #tolerance'],                                  // (1±0.1)m处
  ['step',               'step',           '#time|times =afterwards'],                               // 稳压24h后
  ['times a period',     'stated',         '=each =period gap|modal* #times', 'demand'],                       // 每年检查1次
  ['frequency',          'frequency',      '=each =quantity gap|modal* #times'],                     // 每100m测1次
  ['placed',             'stated',         '=placing gap* #measured list|quantity* =的? =place =stop', 'demand'],   // 设在距地面1.3m处
  ['placed beyond',      'stated',         '=placing|copula gap* =level #measured =stop', 'demand'],           // 保持在库底以下2m
  ['place',              'position',       '!为 #measured|count =place'],                             // 1.5m处
  ['beyond a level',     'position',       '=level #'],                                                // 地面以下2m
  ['one for each',       'stated',         '=each =quantity gap|modal* #article'],                   // 每50人设一个
  ['article',            'description',    '#article !stop'],
  ['spelled count',      'description',    '!providing|modal|taking #spelled !stop'],
  ['designation',        'description',    '#unitless =thing'],                                      // 6061铝合金
  ['share between',      'stated',         'copula gap* =的 #relative between', 'plain'],                      // 在额定值的90%~110%之间
  ['between',            'stated',         'copula? #span between'],
  ['taken among values', 'stated',         'taking gap* =list|( #single gap* =larger|smaller|whichValue', 'demand'], // 取h/30和20mm的较大值
  ['function',           'stated',         'taking? larger|smaller ( #single'],                      // 取max(20mm, h/30)
  ['copula',             'stated',         'copula about? (? #'],                                    // 宜为5m
  ['stated share',       'stated',         'stating gap* =的 #relative'],                              // 取跨度的1/3
  ['preferred',          'stated',         '=manner gap* # =preferred', 'demand'],                   // 以20mm为宜
  ['limit',              'stated',         '=limits =:? #measured', 'demand'],                       // 限速15km/h
  ['key',                'stated',         '=stop #measured =taking =measured'],                   // 35kV为1m
  ['range or tolerance', 'stated',         '#span|tolerance'],
  ['nominal',            'stated',         '# =tolerance'],                                          // 20℃±2℃
  ['named',              'stated',         '=property =:? =about? #'],                               // 厚度：5mm
  ['required',           'stated',         '=modal =adverb? =providing? #'],                         // 应设2个
  ['provided',           'stated',         '=providing #count'],                                     // 在两端各设1个
  ['lasting',            'stated',         '=lasting #time'],                                        // 应保存2年
  ['distance',           'stated',         '=distant =content =content? #measured =stop'],          // 宜距地面1.3m
  ['manner',             'stated',         '=manner #measured =的 =content? =property'],               // 以1s的时间间隔
  ['for each',           'stated',         '=each =standalone #measured'],                           // 每人30m³/h
  ['counted',            'stated',         '=modal =adverb? =content #count'],                       // 应截取2组
  ['in the next name',   'description',    '=quantity =list #measured =content content* =comparator'], // …或45μm筛余不大于
  ['attribute',          'description',    '=的 #measured =content'],                                 // 温度的5min均值
  ['bare',               'bare',           '#'],
];

export const PATTERNS: readonly NamedPattern[] = TABLE.map(([name, reading, source, force]) => ({
  name,
  force,
  reading,
  pattern: new TokenPattern(source),
}));
