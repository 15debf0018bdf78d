export { type DiscoveredTerm, type DiscoverOptions, discoverTerms, toDictionary } from '../keywords/discover.js';
