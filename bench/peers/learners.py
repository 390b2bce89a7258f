"""Times scikit-learn and CatBoost on one thread, at the settings that bench/learners.ts sends."""

import json
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import TypeVar

from catboost import CatBoostClassifier
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC, LinearSVR
from threadpoolctl import threadpool_limits

Result = TypeVar("Result")

CLASSIFIERS = {
    "logistic": lambda s: LogisticRegression(C=s["cost"], solver="liblinear", dual=True, tol=0.1, random_state=1),
    "svm": lambda s: LinearSVC(C=s["cost"], tol=0.1, random_state=1),
    "forest": lambda s: RandomForestClassifier(
        s["trees"], max_depth=s["depth"], min_samples_leaf=s["leafRows"], random_state=1
    ),
    "boosting": lambda s: GradientBoostingClassifier(
        n_estimators=s["trees"],
        max_depth=s["depth"],
        learning_rate=s["rate"],
        max_features=s["columnShare"],
        random_state=1,
    ),
    "catboost": lambda s: CatBoostClassifier(
        iterations=s["trees"],
        depth=s["depth"],
        learning_rate=s["rate"],
        l2_leaf_reg=s["ridge"],
        rsm=s["columnShare"],
        boosting_type="Ordered",
        border_count=32,
        bootstrap_type="No",
        random_strength=0,
        leaf_estimation_iterations=1,
        thread_count=1,
        allow_writing_files=False,
        verbose=False,
    ),
}


def timed(work: Callable[[], Result], repeats: int) -> tuple[Result, float]:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return result, median(times)


def classify(request: dict, race: dict) -> dict:
    def fit() -> tuple[TfidfVectorizer, object]:
        features = TfidfVectorizer(
            token_pattern=r"\w+", sublinear_tf=True, min_df=2, max_features=race.get("mostTerms")
        )
        matrix = features.fit_transform(request["train"])
        return features, CLASSIFIERS[race["learner"]](race["settings"]).fit(matrix, request["labels"])

    (features, model), seconds = timed(fit, race["repeats"])
    return {"seconds": seconds, "predicted": model.predict(features.transform(request["test"])).tolist()}


def regress(request: dict) -> dict:
    features = TfidfVectorizer(analyzer=list, binary=True, use_idf=False)
    matrix = features.fit_transform(request["train"])
    svr = LinearSVR(C=1, epsilon=0.1, tol=request["tolerance"], random_state=1)
    model, seconds = timed(lambda: svr.fit(matrix, request["targets"]), request["repeats"])
    return {"seconds": seconds, "predicted": model.predict(features.transform(request["test"])).tolist()}


request = json.load(sys.stdin)
with threadpool_limits(1):
    print(
        json.dumps([classify(request, race) for race in request["races"]] if "races" in request else regress(request))
    )
