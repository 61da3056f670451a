#include "label/relearner.hpp"

#include "learn/model.hpp"
#include "rules/sentence.hpp"
#include "support/parallel.hpp"
#include "support/sequence.hpp"

namespace chartlore::label {

Relearner::Relearner(const Dataset& dataset)
    : worker_{[this, &dataset](const std::stop_token& stop) { work(stop, dataset); }} {}

void Relearner::learn_from(std::vector<std::size_t> pairs) {
    const std::scoped_lock lock{mutex_};
    waiting_ = std::move(pairs);
    rules_["current"] = false;
    woken_.notify_one();
}

Json Relearner::rules() const {
    const std::scoped_lock lock{mutex_};
    return rules_;
}

void Relearner::work(const std::stop_token& stop, const Dataset& dataset) {
    std::unique_lock lock{mutex_};
    while (woken_.wait(lock, stop, [&] { return waiting_.has_value(); })) {
        const std::vector<std::size_t> pairs = *std::exchange(waiting_, std::nullopt);
        lock.unlock();
        Model model;
        with_threads(1, [&] { model = train(dataset, pairs, {}); }); // the page needs a core too
        const Json rules = mapped(model.rules, [&](const WeightedRule& rule) {
            const auto [title, sentence, terms] = describe(rule.feature, dataset.domain);
            return Json{
                {"title", title}, {"description", sentence}, {"terms", terms}, {"weight", rule.weight}};
        });
        lock.lock();
        rules_ = {{"rules", rules}, {"pairs", pairs.size()}, {"current", !waiting_}};
    }
}

} // namespace chartlore::label
