import { analyzeDocument, applyReview, checkMeasurements, parseDocument, parseMeasurements } from 'qieci/documents';
import { createAnalyzer } from 'qieci/standards';
import { expect, test } from 'vitest';

const recordsOf = (standard) => analyzeDocument(parseDocument(standard));
const check = (standard, sheet) => checkMeasurements(recordsOf(standard), parseMeasurements(sheet));

/** Each row ends with `=>` and the verdicts that it should get. */
function expectVerdicts(standard, sheet) {
  const lines = sheet.split('\n').map((line) => line.trim());
  const rows = lines.map((line) => line.split(' => ')[0]);
  const results = check(standard, rows.join('\n'));
  const actual = rows.map((row, index) => {
    const own = results.filter(({ measurement }) => measurement.line === index + 1);
    return own.length > 0 ? `${row} => ${own.map(({ verdict }) => verdict).join(' ')}` : row;
  });
  expect(actual, results.map(({ reason }) => reason).join('\n')).toEqual(lines);
}

const SCRATCHES = `1.1 当划伤宽度≤0.1mm且长度≤100mm时，每平方米允许存在4条划伤。
1.2 当划伤宽度为(0.1, 0.5)mm且长度≤100mm时，每平方米允许存在3条划伤。`;

test("a scratch's width and length decide how many are allowed", () => {
  expectVerdicts(
    SCRATCHES,
    `编号,划伤宽度(mm),划伤长度(cm),划伤条数,面积(m²)
    A,0.1,10,4, => used used pass
    B,0.11,10,4, => used used fail
    C,0.5,10,1, => used used unknown
    D,0.1,10.1,1, => used used unknown
    E,,10,1, => used unknown
    F,0.1,10,8,2 => used used pass used
    G,0.1,10,3,0.5 => used used fail used
    H,,,0, => pass`,
  );
});

test('unknown says what is missing, and lists the candidates', () => {
  const [result] = check(SCRATCHES, '编号,划伤条数,划伤长度(mm)\nA,4,50');
  expect(result.reason).toBe('2 limits may govern it: give 划伤宽度, or name the clause');
  expect(result.limits.map(({ clause, verdict, needs }) => [clause, verdict, needs])).toEqual([
    ['1.1', 'pass', ['划伤宽度']],
    ['1.2', 'fail', ['划伤宽度']],
  ]);
});

test("a relative limit takes its base from the item's own measurements", () => {
  expectVerdicts(
    '1.1 爆边：长度或宽度不得超过玻璃的厚度。\n1.2 槽口深度不应大于板厚度的1/3。',
    `编号,对象,项目,实测值
    A,玻璃,厚度,6mm => used
    A,爆边,长度,0.6cm => pass
    A,爆边,宽度,6.1mm => fail
    B,爆边,长度,1mm => unknown
    C,铝板,厚度,6mm => unknown
    C,爆边,长度,1mm => unknown
    D,玻璃,厚度,6mm => used
    D,玻璃,厚度,8mm => used
    D,爆边,长度,7mm => unknown
    E,,板厚度,9mm => used
    E,,槽口深度,3mm => pass`,
  );
});

test('a limit on something else never gives a pass', () => {
  expectVerdicts(
    '1.1 玻璃厚度不应小于6mm。\n1.2 栏杆净高不应低于1.05m。\n1.3 硝酸盐含量不应大于10mg/L。\n1.4 承重墙的耐火极限不应低于2h。',
    `对象,项目,实测值
    玻璃,厚度,8mm => pass
    3号玻璃,厚度,8mm => pass
    ,阳台栏杆净高,1.1m => pass
    ,硝酸盐,1mg/L => pass
    铝板,厚度,8mm => unknown
    玻璃,涂层厚度,8mm => unknown
    玻璃涂层,厚度,8mm => unknown
    玻璃,厚度偏差,8mm => unknown
    玻璃,最大厚度,8mm => unknown
    玻璃,厚度(含涂层),8mm => unknown
    栏杆,高度,1.1m => unknown
    ,亚硝酸盐,1mg/L => unknown
    非承重墙,耐火极限,3h => unknown
    玻璃,厚度,8kg => unknown
    玻璃,厚度, => unknown`,
  );
});

test('both sides of a pair govern, and two limits on one side are candidates', () => {
  expectVerdicts(
    '1.1 缝宽度不应小于8mm，且不应大于20mm。\n1.2 面板厚度不应小于2mm。\n1.3 面板厚度不应小于3mm。',
    `项目,实测值,条款
    缝宽度,8mm, => pass
    缝宽度,7mm, => fail
    缝宽度,21mm, => fail
    面板厚度,4mm, => unknown
    面板厚度,2.5mm, => unknown
    面板厚度,2.5mm,第1.2条 => pass
    面板厚度,2.5mm,1.3 => fail
    面板厚度,4mm,1.1 => unknown`,
  );
});

test('a special case that the sheet leaves open matters only if it would change the verdict', () => {
  expectVerdicts(
    '1.1 栏杆净高不应低于1.05m。\n1.2 当临空高度大于24m或位于屋面时，栏杆净高不应低于1.10m。',
    `编号,栏杆净高(m),临空高度(m),是否位于屋面
    A,1.2,, => pass
    B,1.0,, => fail
    C,1.07,, => unknown
    D,1.07,10, => unknown used
    E,1.07,10,否 => pass used
    F,1.07,30, => fail used
    G,1.07,,是 => fail`,
  );
});

test('a special rule in prose holds beside a table', () => {
  expectVerdicts(
    `1.1 构件的耐火极限不应低于表1的规定。
表1 构件的耐火极限（h）
| 构件 | 一级 | 二级 |
|---|---|---|
| 楼板 | 1.5 | 1.0 |

1.2 建筑高度大于100m的民用建筑，其楼板的耐火极限不应低于2h。`,
    `编号,构件,耐火等级,耐火极限(h),建筑高度(m)
    A,楼板,一级,1.5, => unknown
    B,楼板,一级,1.5,60 => pass used
    C,楼板,一级,2, => pass`,
  );
});

test('an exception holds only for a row that claims it', () => {
  expectVerdicts(
    '1.1 除检修门外，门的净宽不应小于0.9m。',
    `对象,净宽(m)
    门,0.8 => fail
    检修门,1 => unknown`,
  );
});

test('one of several options is enough', () => {
  expectVerdicts(
    '1.1 锚栓应符合下列条件之一：\n1 锚固深度不小于100mm；\n2 拉拔力不小于20kN。',
    `编号,锚固深度(mm),拉拔力(kN)
    A,100, => pass
    B,90, => unknown
    C,90,20 => pass pass
    D,90,19 => fail fail`,
  );
});

test("the cases of a list may relax their clause's rule", () => {
  expectVerdicts(
    '1.1 安全出口不应少于2个。符合下列条件之一时，安全出口不应少于1个：\n1 面积不大于50m²；\n2 人数不超过15人。',
    `编号,安全出口数量,面积(m²),人数
    A,1,40, => pass used
    B,1,60, => unknown used
    C,1,60,16 => fail used used
    D,2,, => pass`,
  );
});

const WATER = `1.1 出水应符合表1的规定。
表1 污染物最高允许排放浓度（日均值） 单位：mg/L
| 项目 | 一级 | 二级、三级 |
|---|---|---|
| 化学需氧量（COD） | 50 | 100 |
| 总磷（以P计） | 0.5 | — |
| 烷基汞 | 不得检出 | 不得检出 |`;

test("a table's keys are picked by the words of any column", () => {
  expectVerdicts(
    WATER,
    `样品,级别,项目,结果,单位,时段
    A,一级,COD,60,mg/L, => fail
    A,一级,总磷,500,μg/L, => pass
    A,一级,烷基汞,未检出,, => pass
    A,一级,化学需氧量(CODcr),50,MG/L, => pass
    A,一级,化学需氧量(Mn),5,mg/L, => unknown
    A,一级,磷,0.1,mg/L, => unknown
    A,一级,总磷,0.1,mg/L,小时均值 => unknown
    B,三级,化学需氧量,60,mg/L, => pass
    B,三级,总磷,0.1,mg/L, => unknown
    B,三级,烷基汞,0.001,mg/L, => fail
    C,,COD,10,mg/L, => unknown
    D,十一级,COD,10,mg/L, => unknown
    E,,级别,一级,, => used
    E,,COD,10,mg/L, => pass`,
  );
});

test('a key inside a longer key of the table is not said by it', () => {
  expectVerdicts(
    `1.1 应符合表1的规定。
表1 理化指标
| 项目 | 豆粉 | 调制豆粉 |
|---|---|---|
| 蛋白质/(g/100g) ≥ | 30 | 15 |
| 脂肪/(g/100g) ≥ | 8 | — |`,
    `产品,蛋白质(%),脂肪(%)
    豆粉,20,9 => fail pass
    调制豆粉,20,9 => pass unknown`,
  );
});

test('a sampling plan needs all its samples', () => {
  expectVerdicts(
    `1.1 微生物限量应符合表1的规定。
表1 微生物限量
| 项目 | n | c | m | M |
|---|---|---|---|---|
| 大肠菌群/(CFU/g) | 3 | 1 | 10 | 100 |`,
    `批号,项目,单位,结果1,结果2,结果3
    A,大肠菌群,CFU/g,<10,50,5 => pass pass pass
    B,大肠菌群,CFU/g,20,50,5 => fail fail pass
    C,大肠菌群,CFU/g,5,, => unknown
    D,大肠菌群,CFU/g,101,, => fail`,
  );
});

test('defects, grades and deviations', () => {
  expectVerdicts(
    '1.1 玻璃不得有裂纹和明显的气泡。\n1.2 混凝土强度等级不应低于C30。\n1.3 边长的允许偏差为±2mm。',
    `项目,实测值,设计值,单位
    裂纹,无,, => pass
    裂纹长度,3,,mm => fail
    气泡,0,,个 => pass
    气泡,1,,个 => unknown
    混凝土强度等级,C35,, => pass
    混凝土强度等级,C25,, => fail
    边长偏差,-2,,mm => pass
    边长,1202,1200,mm => pass
    边长,1197,1200,mm => fail
    边长,1,,mm => unknown`,
  );
});

test('a note that may tighten a limit, or a number that was not read, stops a pass', () => {
  const noted = `1.1 应符合表1的规定。
表1 最大间距（m）
| 构件 | 最大间距 |
|---|---|
| 支架 | 3 |
注：室外支架的间距应减少20%。`;
  expectVerdicts(noted, '构件,间距(m)\n支架,2.9 => unknown\n支架,3.1 => fail');
  expectVerdicts('1.1 壁厚不应小于3mm，且壁厚不应小于4000/f。', '壁厚(mm)\n4 => unknown');
});

test('a doubted limit gives no verdict until it is reviewed, and a rejected one none at all', () => {
  const records = recordsOf('1.1 玻璃厚度不应小于6mm。');
  const [limit] = records[0].limits;
  limit.doubts = ['value'];
  const verdictsAfter = (...decisions) => {
    const reviewed = applyReview(records, { version: 1, decisions }).records;
    const rows = [5, 7].map((value) => ({ property: '玻璃厚度', value, unit: 'mm' }));
    return checkMeasurements(reviewed, rows).map(({ verdict }) => verdict);
  };
  expect(verdictsAfter()).toEqual(['unknown', 'unknown']);
  expect(verdictsAfter({ id: limit.id, status: 'accepted' })).toEqual(['fail', 'pass']);
  expect(verdictsAfter({ id: limit.id, status: 'corrected', limit: { value: 8 } })).toEqual(['fail', 'fail']);
  expect(verdictsAfter({ id: limit.id, status: 'corrected', limit: { when: '高度大于3m' } })).toEqual([
    'unknown',
    'unknown',
  ]);
  expect(verdictsAfter({ id: limit.id, status: 'rejected' })).toEqual(['unknown', 'unknown']);
});

test("a limit's id chooses it whatever the row is called, and a rule file's units hold for the sheet", () => {
  const analyzer = createAnalyzer({ rules: { version: 1, units: { tex: '特克斯' } } });
  const records = analyzeDocument(parseDocument('1.1 线密度不应小于20特克斯。'), { analyzer });
  const row = { property: 'linear density', value: 21, unit: 'tex', clause: records[0].limits[0].id };
  expect(checkMeasurements(records, [row], { analyzer })[0]).toMatchObject({ verdict: 'pass', clause: '1.1' });
  expect(() => checkMeasurements(records, [{ ...row, units: 'tex' }])).toThrow('unknown option "measurement.units"');
});

test("a condition on another thing is not settled by the row's own size", () => {
  expectVerdicts(
    '1.1 当洞口的宽度不大于30m时，卷帘的高度不应大于10m。',
    `编号,对象,项目,实测值
    A,卷帘,宽度,20m => unknown
    A,卷帘,高度,8m => unknown
    B,洞口,宽度,20m => used
    B,卷帘,高度,8m => pass`,
  );
});

test('a grade inside one key does not say another key', () => {
  expectVerdicts(
    `1.1 建筑密度不应大于表1的规定。
表1 建筑密度最大值（%）
| 气候区划 | 住宅类别 | 建筑密度 |
|---|---|---|
| Ⅰ | 多层Ⅰ类 | 30 |
| Ⅱ | 多层Ⅰ类 | 25 |`,
    `类别,气候区划,建筑密度(%)
    多层Ⅰ类,Ⅰ,28 => pass
    多层Ⅰ类,Ⅱ,28 => fail
    多层Ⅰ类,,28 => unknown`,
  );
});

test('a reading that may be the average is not passed by the limit on single readings', () => {
  expectVerdicts(
    '1.1 涂层厚度平均值不应小于40μm，最小值不应小于34μm。',
    `项目,实测值(μm)
    涂层厚度,36 => unknown
    涂层厚度,40 => pass
    涂层厚度最小值,36 => pass
    涂层厚度平均值,36 => fail`,
  );
});

test("a condition's measurement is not held against the limit that it selects", () => {
  expectVerdicts(
    '1.1 临空高度在24m以下时，护栏高度不应低于1.05m；临空高度在24m及以上时，护栏高度不应低于1.10m。',
    `对象,高度(m),临空高度(m)
    护栏,1.07,20 => pass used
    护栏,1.07,30 => fail used`,
  );
  expectVerdicts(
    `${SCRATCHES}\n1.3 爆边：长度不得超过玻璃的厚度。\n1.4 中空腔有异物：不允许。`,
    `玻璃厚度(mm),划伤宽度(mm),长度(mm),划伤条数,中空腔异物
    6,0.1,50,4,有 => used used used pass fail`,
  );
});

test("a key is not said by a word of the quantity's name, nor without its bound", () => {
  expectVerdicts(
    `1.1 应符合表1的规定。
表1 排放限值（mg/L）
| 项目 | 排放标准 | 预处理标准 |
|---|---|---|
| 悬浮物 | 20 | 60 |

1.2 日照时数不应低于表2的规定。
表2 日照时数（h）
| 项目 | 甲区（≥50万人） | 甲区（＜50万人） |
|---|---|---|
| 日照时数 | 2 | 3 |`,
    `项目,结果,类别
    悬浮物排放浓度,10mg/L, => unknown
    悬浮物,30mg/L,排放标准 => fail
    悬浮物,30mg/L,预处理 => pass
    日照时数,2.5h,甲区 => unknown
    日照时数,2.5h,甲区(≥50万人) => pass`,
  );
});

test('a value does not pass while a table that its clause cites is missing', () => {
  const table = '表3 衬板厚度（mm）\n| 类别 | 厚度 |\n|---|---|\n| 重型 | 8 |\n| 轻型 | 6 |';
  const sheet = (verdict) => `项目,结果,类别\n衬板厚度,9mm,重型 => ${verdict}\n衬板厚度,4mm,重型 => fail`;
  for (const citing of ['不应小于表3的规定', '应符合表3的规定']) {
    const clause = `1.1 衬板厚度${citing}，且不应小于5mm。`;
    expectVerdicts(clause, sheet('unknown'));
    expectVerdicts(`${clause}\n${table.replace('厚度（', '最小厚度（')}`, sheet('pass'));
  }
  expectVerdicts(
    `1.1 衬板厚度不应小于表3和表4的规定，且不应小于5mm。\n${table}`,
    '项目,结果,类别\n衬板厚度,9mm,重型 => unknown',
  );
  expectVerdicts('1.1 衬板厚度不应小于表3的规定。\n1.2 衬板厚度不应小于5mm。', '项目,结果\n衬板厚度,9mm => unknown');
});

test('a kind that a table of the same thing tells apart does not rule out its plain limits', () => {
  expectVerdicts(
    `4 地坪
4.1 地坪的坡度不应大于1%。
4.2 坡道的宽度不应小于2m。
4.3 应符合表1的规定。
表1 地坪性能
| 项目 | 轻载区 | 重载区 |
|---|---|---|
| 抗压强度/MPa | ≥25 | ≥40 |`,
    `区域类型,项目,结果
    重载区,坡度,0.8% => pass
    重载区,抗压强度,30MPa => fail
    重载区,宽度,3m => unknown
    屋面,坡度,0.8% => unknown`,
  );
});
