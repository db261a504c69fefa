const RISK_FIELDS = 'assumptions travellers { characterId dangers { name chance worsens } }';

export const JOURNEY_RISK = `query Risk($plan: JourneyPlanInput, $forecast: ForecastOrderInput) {
  session { answer: journeyRisk(plan: $plan, forecast: $forecast) { ${RISK_FIELDS} } }
}`;

export const REST_OUTLOOK = `query Rest($rest: RestInput!) {
  session { answer: restOutlook(rest: $rest) { mending { characterId text at } risk { ${RISK_FIELDS} } } }
}`;

export const ADVANCE_TESTS = `query AdvanceTests($seq: Int!) {
  session {
    advanceTests(seq: $seq) {
      minute characterId rollerName label pool sides difficulty causes { source effect }
      faces kept total outcome { name tone }
    }
  }
}`;
