import { algorithmNamed } from '../../../../shared/algorithms';
import type { Problem } from '../../../../shared/model/problems';
import { InvalidFile } from '../../../../shared/model/problems';
import type { Scenario } from '../../../../shared/model/scenario';
import { tidied } from '../../../components/scenario/draft';
import { openingScenario } from '../../../components/scenario/samples';
import { freshRandom } from '../../../lib/fresh-random';
import { pageQuery } from '../query';
import { withoutExampleLimit } from './examples';
import { readScenarioQuery, USUAL_ALGORITHM } from './read-link';
import { scenarioLink } from './scenario-link';

/** The scenario on the screen, kept in step with the address bar. */
export class LinkedScenario {
  scenario = $state.raw(openingScenario(algorithmNamed(USUAL_ALGORITHM), freshRandom()));
  /** Why the address could not be read. The address then stays as it is, to be mended. */
  problems = $state.raw<readonly Problem[]>([]);
  /** In full, for another page to embed. */
  address = $state(location.href);

  constructor() {
    this.read();
  }

  read(): void {
    try {
      this.#show(readScenarioQuery(pageQuery(), freshRandom()));
    } catch (error) {
      if (!(error instanceof InvalidFile)) throw error;
      this.problems = error.problems;
    }
  }

  edit(scenario: Scenario): void {
    this.#show(withoutExampleLimit(this.scenario, scenario));
  }

  /** Replaces the scenario wholesale, leaving the old one for the Back button. */
  open(scenario: Scenario): void {
    history.pushState(null, '', location.href);
    this.edit(scenario);
  }

  #show(scenario: Scenario): void {
    this.scenario = tidied(scenario);
    this.problems = [];
    history.replaceState(history.state, '', scenarioLink(scenario));
    this.address = location.href;
  }
}
