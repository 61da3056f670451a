#pragma once

#include "corpus/read.hpp"
#include "label/active_learner.hpp"
#include "label/label_file.hpp"
#include "label/relearner.hpp"
#include "report/page.hpp"

namespace chartlore::label {

struct LabelOptions {
    std::filesystem::path corpus;
    std::filesystem::path labels; ///< If empty, NAME.labels.jsonl beside the corpus.
    Paths allowed;                ///< Further folders whose files may be shown.
    std::optional<Domain> domain;
    std::string source = "labelled";
    bool ask_all = false; ///< Whether to ask about pairs that have a label too. So it is if all have one.
    bool shuffle = false;
    std::uint64_t seed = 0;
    Formats formats = built_in_formats();
};

/// One person's judging of a corpus. It is for one thread at a time, apart from `rules`.
class Labelling {
  public:
    /// Resumes from the answers of the same source in the file of labels. Throws InputError.
    Labelling(const LabelOptions& options, const Observer& observer);

    /// The pair to ask about, if any is left, with its pictures, the progress so far and the `revision`.
    [[nodiscard]] Json state() const;

    /// `word` is left, right, tie or skip. Any open pair can be answered, since another tab may still
    /// show one. False if `id` is not such a pair.
    bool answer(const std::string& id, const std::string& word);

    /// Takes back the last answer, and asks about that pair again. False if the state has changed since
    /// `revision`, so that the last answer may not be the one that is meant.
    bool undo(std::uint64_t revision);

    [[nodiscard]] Json rules() const { return relearner_.rules(); }
    [[nodiscard]] report::Needs needs() const;
    [[nodiscard]] const std::filesystem::path& file() const { return file_.path(); }

  private:
    struct Answer {
        std::size_t pair = 0;
        std::optional<int>
            verdict; ///< 1 if the first chart is better, -1 if the second, 0 if neither. None if skipped.
    };

    [[nodiscard]] bool is_swapped(std::size_t pair) const;
    [[nodiscard]] Json line_for(const Answer& answer) const;
    void resume(const Observer& observer);
    void heed(const Answer& answer);
    void move_on();

    LabelOptions options_;
    OpenCorpus
        open_; ///< Its pairs are followed by the same pairs reversed, so that answers change nothing in it.
    Dataset dataset_;
    LabelFile file_;
    std::vector<std::string> ids_; ///< Made from each pair's charts, so that they outlast a change of order.
    std::vector<std::size_t> given_;   ///< The pairs whose label stands.
    std::vector<std::size_t> to_ask_;  ///< The others, in random order.
    std::vector<std::size_t> weighed_; ///< Those that `learner_` knows, in its order.
    std::optional<ActiveLearner> learner_;
    std::vector<Answer> answers_;
    std::optional<std::size_t> current_;
    std::uint64_t revision_ = 0; ///< Counts the changes.
    Relearner relearner_{dataset_};
};

} // namespace chartlore::label
