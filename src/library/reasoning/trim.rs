//! This module works back from a conclusion, and drops every step and every part of a step that the
//! conclusion does not use.

use super::chain::{How, Link, Thinker, findings, is_broken, length};
use super::knowledge::{Finding, Knowledge};

impl Thinker<'_> {
    /// Builds the link that proves `finding` by supposition after the links in `earlier`, which
    /// have shown `known`. Returns `None` if `finding` is already decided, or if its opposite leads
    /// to no contradiction.
    pub fn supposition(
        &self,
        earlier: &[Link],
        known: Knowledge,
        finding: Finding,
    ) -> Option<Link> {
        if known.has(finding) || known.has(finding.opposite()) {
            return None;
        }
        let inner = self.follow_all(known.with([finding.opposite()]));
        if !is_broken(&inner) {
            return None;
        }
        let given: Vec<_> = findings(earlier).chain([finding.opposite()]).collect();
        let inner = self.trimmed(&given, &inner, &[]);
        let mut premises: Vec<_> =
            inner.iter().flat_map(|link| link.premises.iter().copied()).collect();
        premises.retain(|premise| given[..given.len() - 1].contains(premise));
        premises.sort();
        premises.dedup();
        Some(Link { how: How::Suppose(inner), findings: vec![finding], premises })
    }

    /// Returns the shortest chain that it can find within `links` that reaches `goal`, starting
    /// from the findings in `given`. If `goal` is empty, the aim is the contradiction that `links`
    /// ends in.
    pub fn shortened(&self, given: &[Finding], links: &[Link], goal: &[Finding]) -> Vec<Link> {
        let mut best = self.trimmed(given, links, goal);
        // A later step can often do the work of an earlier one too, so try leaving out each step.
        let mut index = best.len();
        while index > 0 && !self.is_over_budget() {
            index -= 1;
            let mut others = best.clone();
            others.remove(index);
            let replayed = self.replayed(given, &others);
            let known = self.blank.with(given.iter().copied().chain(findings(&replayed)));
            let is_reached = if goal.is_empty() {
                is_broken(&replayed)
            } else {
                goal.iter().all(|&finding| known.has(finding))
            };
            if is_reached {
                let shorter = self.trimmed(given, &replayed, goal);
                if length(&shorter) < length(&best) {
                    best = shorter;
                    index = index.min(best.len());
                }
            }
        }
        best
    }

    /// Applies the thoughts of `links` again in the same order, keeping all that each one finds. A
    /// link that no longer finds anything is dropped.
    fn replayed(&self, given: &[Finding], links: &[Link]) -> Vec<Link> {
        let mut known = self.blank.with(given.iter().copied());
        let mut replayed = Vec::new();
        for link in links {
            let link = match link.how {
                How::Thought(thought) => match self.think(thought, &known) {
                    Some(found) if found.is_empty() => continue,
                    found => Link::new(How::Thought(thought), found.unwrap_or_default()),
                },
                How::Suppose(_) => match self.supposition(&replayed, known, link.findings[0]) {
                    Some(link) => link,
                    None => continue,
                },
                How::Restate => continue,
            };
            known = known.with(link.findings.iter().copied());
            replayed.push(link);
            if is_broken(&replayed) {
                break;
            }
        }
        replayed
    }

    /// Returns only the links that `goal` needs, each with its premises and with only the findings
    /// that are used. If `goal` is empty, it keeps the links that the final contradiction needs.
    pub fn trimmed(&self, given: &[Finding], links: &[Link], goal: &[Finding]) -> Vec<Link> {
        let mut available: Vec<_> = given.iter().copied().chain(findings(links)).collect();
        let (mut needed, unstated): (Vec<_>, Vec<_>) =
            goal.iter().partition(|finding| available.contains(finding));
        let mut kept = Vec::new();
        if !unstated.is_empty() {
            let says_it = |known: &Knowledge| unstated.iter().all(|&finding| known.has(finding));
            let premises = self.fewest(&available, &needed, says_it);
            needed.extend(&premises);
            kept.push(Link { how: How::Restate, findings: unstated, premises });
        }
        for link in links.iter().rev() {
            available.truncate(available.len() - link.findings.len());
            let used: Vec<_> =
                link.findings.iter().copied().filter(|finding| needed.contains(finding)).collect();
            if used.is_empty() && !link.findings.is_empty() {
                continue;
            }
            let premises = match link.how {
                How::Thought(thought) => {
                    let mut plain = self.thoughts[thought].plainest_reasons();
                    plain.retain(|finding| available.contains(finding));
                    let others = self.fewest(&available, &needed, |known| {
                        match self.think(thought, &known.with(plain.iter().copied())) {
                            Some(found) => {
                                !used.is_empty()
                                    && used.iter().all(|finding| found.contains(finding))
                            }
                            None => used.is_empty(),
                        }
                    });
                    plain.retain(|finding| !others.contains(finding));
                    [plain, others].concat()
                }
                How::Suppose(_) | How::Restate => link.premises.clone(),
            };
            needed.extend(&premises);
            kept.push(Link { how: link.how.clone(), findings: used, premises });
        }
        kept.reverse();
        kept
    }

    /// Returns a subset of `available` that satisfies `suffices` and has no finding to spare. It
    /// favors the findings that are `needed` anyway, and then the early ones, which rest on less.
    fn fewest(
        &self,
        available: &[Finding],
        needed: &[Finding],
        suffices: impl Fn(&Knowledge) -> bool,
    ) -> Vec<Finding> {
        let mut candidates = available.to_vec();
        candidates.sort_by_key(|finding| !needed.contains(finding));
        let mut chosen = Vec::new();
        // When the candidates are added in order, the one that first makes the set suffice is
        // essential, so it is chosen and the candidates after it are dropped.
        loop {
            let mut known = self.blank.with(chosen.iter().copied());
            if suffices(&known) {
                return chosen;
            }
            let last = candidates.iter().position(|&finding| {
                known.add(finding);
                suffices(&known)
            });
            let Some(last) = last else { break };
            chosen.push(candidates[last]);
            candidates.truncate(last);
        }
        // Knowing more can lead a thought to a different finding, so the loop above may find no
        // set. In that case, start with every finding and remove each one that is not needed.
        let mut kept = available.to_vec();
        for index in (0..kept.len()).rev() {
            let finding = kept.remove(index);
            if !suffices(&self.blank.with(kept.iter().copied())) {
                kept.insert(index, finding);
            }
        }
        kept
    }
}
