#include "label/labelling.hpp"

#include "corpus/formats.hpp"
#include "label/pair_kernel.hpp"
#include "support/option.hpp"
#include "support/random.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

namespace chartlore::label {
namespace {

namespace fs = std::filesystem;

/// The belief takes time and room by the square of the pairs, so it covers a sample of a large corpus.
constexpr std::size_t most_weighed = 2500;
constexpr std::size_t most_given = 500;

OpenCorpus both_ways(const LabelOptions& options, const Observer& observer) {
    if (fs::is_directory(options.corpus))
        throw InputError{{options.corpus.string()}, "this is a folder", "name one file of pairs"};
    OpenCorpus open = read_open_corpus(options.corpus, observer, options.allowed, options.formats);
    report::note_withheld(open.corpus.drawings, observer);
    std::vector<RankedPair> reversed = open.corpus.pairs;
    for (RankedPair& pair : reversed) std::swap(pair.better, pair.worse);
    append(open.corpus.pairs, reversed);
    return open;
}

fs::path labels_path(const LabelOptions& options) {
    fs::path path =
        options.labels.empty() ? fs::path{options.corpus}.replace_extension(".labels.jsonl") : options.labels;
    if (fs::exists(path) && fs::equivalent(path, options.corpus))
        throw InputError{
            {path.string()}, "the answers cannot go into the corpus itself", "name another file"};
    return path;
}

std::vector<std::string> ids_of(const std::vector<Json>& pairs) {
    std::map<std::uint64_t, int> copies;
    return mapped(pairs, [&](const Json& pair) {
        const std::uint64_t hash = hash_text(Json{unranked(pair)["charts"], member(pair, "task"),
                                                  member(pair, "stats"), member(pair, "fields")}
                                                 .dump());
        return fmt::format("{:016x}-{}", hash, ++copies[hash]);
    });
}

} // namespace

Labelling::Labelling(const LabelOptions& options, const Observer& observer)
    : options_{options}, open_{both_ways(options, observer)},
      dataset_{prepare(open_.corpus, options.domain, {}, observer)},
      file_{labels_path(options), options.source}, ids_{ids_of(open_.written)} {
    const bool all_are_labelled = std::ranges::none_of(open_.written, is_unlabelled);
    if (all_are_labelled && !options.ask_all)
        observer.notice("every pair has a label, so all are asked about anew");
    std::vector<std::size_t> order = indices(ids_.size());
    Random{options.seed}.shuffle(order);
    for (const std::size_t p : order)
        (options.ask_all || all_are_labelled || is_unlabelled(open_.written[p]) ? to_ask_ : given_)
            .push_back(p);

    if (!options.shuffle) {
        append(weighed_, to_ask_ | std::views::take(most_weighed));
        append(weighed_, given_ | std::views::take(most_given));
        learner_.emplace(pair_kernel(dataset_, weighed_), weighed_.size());
        for (std::size_t i = std::min(most_weighed, to_ask_.size()); i < weighed_.size(); ++i)
            learner_->learn(i, 1);
    }
    resume(observer);
    move_on();
}

void Labelling::resume(const Observer& observer) {
    std::set<std::string> others;
    std::map<Json, std::size_t> open;
    for (const std::size_t p : to_ask_) open[ids_[p]] = p;
    for (const Json& saved : file_.pairs()) {
        if (const Json& source = member(saved, "source"); source != options_.source) {
            if (saved.contains("asked") && source.is_string())
                others.insert(excerpt(source.get<std::string>()));
            continue;
        }
        const auto asked = open.extract(member(saved, "asked"));
        if (!asked) continue;
        Answer answer{asked.mapped(),
                      member(saved, "positive") == unranked(open_.written[asked.mapped()])["charts"][0] ? 1
                                                                                                        : -1};
        if (is_unlabelled(saved))
            answer.verdict = member(saved, "answer") == "no preference" ? std::optional{0} : std::nullopt;
        heed(answer);
    }
    if (others.empty()) return;
    observer.notice(fmt::format("{} also has the answers of {}, which stay as they are; {} resumes them",
                                file().string(), listed(std::vector(others.begin(), others.end())),
                                option("source", "NAME")));
}

bool Labelling::is_swapped(std::size_t pair) const {
    return mix(options_.seed, hash_text(ids_[pair])) % 2 == 0;
}

Json Labelling::state() const {
    Json state{{"answered", answers_.size()},
               {"revision", revision_},
               {"total", to_ask_.size()},
               {"file", file().string()},
               {"pair", nullptr}};
    if (!current_) return state;
    report::Pictures pictures;
    const RankedPair& pair = open_.corpus.pairs[*current_ + (is_swapped(*current_) ? ids_.size() : 0)];
    for (const ChartId side : {pair.better, pair.worse})
        pictures.add(open_.corpus.charts[index_of(side)], open_.corpus.drawings[index_of(side)]);
    state["pair"] = {{"id", ids_[*current_]}, {"index", *current_}, {"swapped", is_swapped(*current_)}};
    state.update(pictures.json());
    return state;
}

Json Labelling::line_for(const Answer& answer) const {
    const Json& written = open_.written[answer.pair];
    const bool is_ranked = answer.verdict.value_or(0) != 0;
    Json line{{"labels_format", labels_format}, {"asked", ids_[answer.pair]}};
    const Json judged = is_ranked ? ranked(written, answer.verdict == 1) : unranked(written);
    for (const auto& [key, value] : judged.items()) set_default(line, key, value);
    line["source"] = options_.source;
    line.erase("answer");
    line.erase("weight");
    if (!is_ranked) line["answer"] = answer.verdict ? "no preference" : "skipped";
    // The pair's paths start from the corpus's folder.
    const fs::path folder =
        fs::proximate(fs::absolute(options_.corpus).parent_path() / written.value("folder", ""),
                      fs::absolute(file()).parent_path());
    line["folder"] = folder.generic_string();
    if (folder == ".") line.erase("folder");
    return line;
}

bool Labelling::answer(const std::string& id, const std::string& word) {
    const auto pair = static_cast<std::size_t>(std::ranges::find(ids_, id) - ids_.begin());
    if (!contains(to_ask_, pair) || std::ranges::find(answers_, pair, &Answer::pair) != answers_.end())
        return false;
    Answer answer{pair, (word == "left") != is_swapped(pair) ? 1 : -1};
    if (word == "tie" || word == "skip") answer.verdict = word == "tie" ? std::optional{0} : std::nullopt;
    file_.add(line_for(answer));
    heed(answer);
    move_on();
    return true;
}

bool Labelling::undo(std::uint64_t revision) {
    if (answers_.empty() || revision != revision_) return false;
    const Answer last = answers_.back();
    file_.remove(ids_[last.pair]);
    answers_.pop_back();
    if (last.verdict && contains(weighed_, last.pair)) learner_->undo();
    move_on();
    current_ = last.pair;
    return true;
}

void Labelling::heed(const Answer& answer) {
    answers_.push_back(answer);
    const auto position = std::ranges::find(weighed_, answer.pair);
    if (answer.verdict && position != weighed_.end())
        learner_->learn(static_cast<std::size_t>(position - weighed_.begin()),
                        static_cast<float>(*answer.verdict));
}

void Labelling::move_on() {
    ++revision_;
    std::vector<bool> is_answered(ids_.size());
    std::vector<std::size_t> labelled = given_;
    for (const auto& [pair, verdict] : answers_) {
        is_answered[pair] = true;
        if (verdict.value_or(0) != 0) labelled.push_back(verdict == 1 ? pair : pair + ids_.size());
    }
    relearner_.learn_from(std::move(labelled));

    const std::vector<float> scores = learner_ ? learner_->scores() : std::vector<float>{};
    current_.reset();
    float best = -1;
    for (std::size_t i = 0; i < to_ask_.size(); ++i) {
        const float score = learner_ && i < most_weighed ? scores[i] : 0;
        if (is_answered[to_ask_[i]] || score <= best) continue;
        best = score;
        current_ = to_ask_[i];
    }
}

report::Needs Labelling::needs() const {
    const auto is_gosling = [](const Drawing& drawing) {
        return !drawing.outside_file && member(drawing.format->picture(drawing), "kind") == "gosling";
    };
    return {!std::ranges::all_of(open_.corpus.drawings, is_gosling),
            std::ranges::any_of(open_.corpus.drawings, is_gosling), "'self'"};
}

} // namespace chartlore::label
