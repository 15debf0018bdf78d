// The ranker's questions in order: every role, then for each statement its property, its object and what governs it.
import { chunksOf } from './chunks.js';
import { decideGoverning } from './governing.js';
import { decideObject, replaceObject } from './object.js';
import { decideProperty } from './property.js';
import { decideRoles } from './roles.js';
import type { Scene } from './scene.js';
import { isStatement, type Site } from './sites.js';
import type { Facts } from './templates.js';

const RECENT = 8;

/** The requirement that one with no words of its own goes on with: 不少于10%，且不少于3件. */
function continuedBy(scene: Scene, site: Site, last: Site | undefined): Site | undefined {
  if (last?.role !== 'requirement' || site.role !== 'requirement' || last.kind === 'defect' || site.kind === 'defect')
    return undefined;
  const { tokens } = scene;
  const isJoined = tokens.findFrom(last.end, site.first, (_, at) => tokens.is(at, 'and') || tokens.is(at, 'but')) >= 0;
  const lead = site.bound?.base ? site.first : site.at;
  const isBare = scene.namesIn(last.end, lead) + scene.namesIn(site.end, site.part.end) === 0;
  return isJoined && isBare && last.part.sentence === site.part.sentence ? last : undefined;
}

/** Gives each statement its property and object. Returns the site whose decisions each of the others shares. */
function decideSubjects(scene: Scene, shared: readonly Facts[]): Map<Site, Site> {
  const models = new Map<Site, Site>();
  const statements: Site[] = [];
  for (const [index, site] of scene.sites.entries()) {
    const model = site.leader ?? continuedBy(scene, site, statements.at(-1));
    if (model) {
      models.set(site, model);
      [site.property, site.object] = [model.property, model.object];
    }
    if (site.leader || !isStatement(site)) continue;
    if (!model) {
      const recent = statements.slice(-RECENT);
      if (site.kind !== 'defect') decideProperty(scene, site, shared[index], recent);
      decideObject(scene, site, shared[index], recent);
    }
    statements.push(site);
  }
  return models;
}

/** Fills in the scene's sites. */
export function attach(scene: Scene): void {
  const { tokens, sites } = scene;
  const shared = sites.map((site) => scene.factsOf(site));
  decideRoles(scene, shared);
  const models = decideSubjects(scene, shared);
  const chunks = chunksOf(tokens, sites);
  const requirements = sites.filter(({ role, leader }) => role === 'requirement' && !leader);
  let [split, count] = [0, 0];
  for (const [index, site] of sites.entries()) {
    const model = models.get(site);
    if (model) {
      site.object = model.object;
      // The words inside a bound are that bound's alone.
      site.governing = model.governing.filter(({ first }) => site.leader || first < model.first || first >= model.end);
      site.certainty = { ...model.certainty };
    }
    if (site !== requirements[count]) continue;
    const setting = { site, last: requirements[count - 1], next: requirements[++count] };
    while (chunks[split]?.first < site.at) split++;
    if (model) continue;
    decideGoverning(scene, setting, shared[index], chunks, split);
    if (setting.last) replaceObject(scene, site, setting.last);
  }
}
